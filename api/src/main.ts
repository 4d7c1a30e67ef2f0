import { LOG_BATCHES } from '@afiya/serving/log-batches';
import type { AddressInfo } from 'node:net';
import type { ProcessReport } from '@afiya/contracts/common/process-report';
import { FINISH_DEADLINE_MS } from '@afiya/serving/draining';
import { pino } from 'pino';
import { readConfig } from './core/config/config';
import { createLog } from './core/log';
import { StartFailure } from './core/start-failure';
import { openShop, type Shop } from './shop';

let running: Shop | undefined;
let stopping = false;

function report(message: ProcessReport): Promise<void> {
  return new Promise((resolve) => {
    if (process.connected) process.send?.(message, () => resolve());
    else resolve();
  });
}

async function start(): Promise<void> {
  const config = readConfig(process.env);
  const log = createLog(config.logLevel, pino.destination(LOG_BATCHES));
  const notes: string[] = [];
  const shop = await openShop({
    config,
    log,
    terminal: {
      progress: (message) => void report({ type: 'progress', message }),
      note: (line) => notes.push(line),
    },
  });
  await shop.app.listen({ host: config.host, port: config.port }).catch(async (error: Error) => {
    await shop.close();
    throw new StartFailure(`The API cannot listen (${error.message}). Check HOST and PORT.`);
  });
  await shop.jobs.work();
  running = shop;
  await report({ type: 'ready', port: (shop.app.server.address() as AddressInfo).port, notes });
  // Notes can hold a secret link, so they go to a terminal and never to the log.
  if (!process.send) for (const line of notes) console.error(line);
}

async function fail(error: unknown): Promise<never> {
  const isExpected = error instanceof StartFailure;
  if (!isExpected) createLog('error').error({ err: error }, 'The API could not start');
  const message = isExpected ? error.message : 'The API could not start. Its log has the reason.';
  if (!process.connected) console.error(message);
  await report({ type: 'failed', message });
  process.exit(1);
}

async function stop(): Promise<void> {
  if (stopping) return;
  stopping = true;
  const notice = running?.config.drainSeconds ?? 0;
  setTimeout(() => process.exit(1), notice * 1000 + FINISH_DEADLINE_MS).unref();
  await running?.draining.drain(notice);
  // A start that is cut short is safe: each of its steps is redone or rolled back by the next.
  await running?.close();
  process.exit(0);
}

for (const event of ['SIGTERM', 'SIGINT', 'disconnect']) process.on(event, stop);
await start().catch(fail);
