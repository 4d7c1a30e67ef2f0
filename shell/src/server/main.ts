import type { ProcessReport } from '@afiya/contracts/common/process-report';
import { FINISH_DEADLINE_MS } from '@afiya/serving/draining';
import { readFolder } from '@afiya/serving/read-folder';
import { readFile } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Script } from '../composition/release-snapshot';
import { createShell } from './app';
import { readConfig } from './config';

const LONGEST_WAIT_TO_LISTEN_MS = 10_000;

function report(message: ProcessReport): Promise<unknown> {
  if (!process.connected) return Promise.resolve();
  return new Promise((sent) => process.send?.(message, sent));
}

async function start(): Promise<void> {
  const config = readConfig(process.env);
  const script = JSON.parse(
    await readFile(new URL('script.json', import.meta.url), 'utf8'),
  ) as Script;
  const files = await readFolder(fileURLToPath(new URL('../web', import.meta.url)));
  const { app, composer, draining } = await createShell(config, { files, script });

  // One request's stray error must not end the process that serves every other.
  for (const event of ['uncaughtException', 'unhandledRejection']) {
    process.on(event, (err: unknown) => app.log.error({ err }, 'An error was left unhandled'));
  }
  for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) {
    process.on(event, async () => {
      if (draining.hasBegun) return;
      const closed = draining.drain(config.drainSeconds).then(() => app.close());
      await Promise.race([closed, pause(config.drainSeconds * 1000 + FINISH_DEADLINE_MS)]);
      process.exit(0);
    });
  }

  // A proxy sends shoppers as soon as the port opens. With the API away it opens anyway, for /livez.
  await app.ready();
  const openAt = performance.now() + LONGEST_WAIT_TO_LISTEN_MS;
  while (!composer.isReady && performance.now() < openAt) await pause(20);
  await app.listen({ host: config.host, port: config.port });
  while (!composer.isReady) await pause(20);
  await report({ type: 'ready', port: (app.server.address() as AddressInfo).port, notes: [] });
}

try {
  await start();
} catch (error) {
  const message = `The shell could not start. ${error instanceof Error ? error.message : ''}`;
  if (!process.connected) console.error(message);
  await report({ type: 'failed', message });
  process.exit(1);
}
