// The entry of a renderer: a process that runs the remotes' code for the shell, and can be ended.
import { writeSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { pino } from 'pino';
import { connectToApi } from '../api-connection';
import { loggerOptions } from '../logger-options';
import { Activity, readLabel } from './activity';
import { handleAction } from './handle-action';
import { createRequestHandler } from './handle-request';
import { SAMPLE_INTERVAL_MS } from './limits';
import { createLoadedReleases } from './loaded-releases';
import { REPORT_FD, type Answer, type Task } from './messages';
import type { RendererOptions } from './options';
import { createRoutings } from './release-routing';
import { createScopes } from './request-scope';
import { countDirectFetches } from './reuse/direct-fetches';
import { createRenderCache } from './reuse/render-cache';
import { createTracker } from './tracker';

const options = JSON.parse(process.argv[2] ?? '') as RendererOptions;
const log = pino(loggerOptions(options.logLevel, 'renderer'), pino.destination({ sync: true }));

const activity = new Activity();
const workerData = { memory: activity.memory, options };
new Worker(new URL('./watchdog.js', import.meta.url), {
  workerData,
  execArgv: [],
  resourceLimits: { maxYoungGenerationSizeMb: 1 },
});
setInterval(() => activity.advance(), SAMPLE_INTERVAL_MS);

const tracker = createTracker(activity);
const releases = createLoadedReleases(tracker, log);
const services = { api: connectToApi(options.apiUrl), log, tracker };
const routings = createRoutings();
const openScope = createScopes(services, routings);
const cache = createRenderCache();
const handle = createRequestHandler(cache);
countDirectFetches();

async function run(id: number, task: Task): Promise<Answer['result']> {
  if (task.type === 'render')
    return handle(openScope(id, task, await releases.get(id, task.releases, task.page.locale)));
  if (task.type === 'act')
    return handleAction(
      services,
      id,
      task,
      await releases.get(id, task.releases, task.page.locale),
    );
  if (task.type === 'load') await releases.load(id, task);
  else {
    releases.unload(task.release);
    cache.clear();
    routings.clear();
  }
  return undefined;
}

process.on('message', async ({ id, task }: { id: number; task: Task }) => {
  // Under load one turn of the event loop can be long, so each task counts as progress too.
  activity.advance();
  const answer: Answer = await run(id, task).then(
    (result) => ({ id, result }),
    (error: unknown) => ({ id, error: error instanceof Error ? error.message : String(error) }),
  );
  activity.advance();
  process.send?.(answer);
});

// A remote's stray timer or promise must not end the process that serves every other remote.
for (const event of ['uncaughtException', 'unhandledRejection']) {
  process.on(event, (err: unknown) => log.error({ err }, 'An error was left unhandled'));
}
process.on('exit', () => {
  writeSync(
    REPORT_FD,
    JSON.stringify({ cause: 'ended the process', ...readLabel(activity.label) }),
  );
});
// A Ctrl-C reaches this process too, but the shell has requests to finish first.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
