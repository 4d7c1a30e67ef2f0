// Loaded into a process with `--import`. On SIGUSR2 it collects garbage and prints what is left.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  process.on('SIGUSR2', () => {
    for (let pass = 0; pass < 3; pass += 1) collect();
    const reading = {
      heap: process.memoryUsage().heapUsed,
      timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
      listeners: process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0),
    };
    console.error(`memory ${JSON.stringify(reading)}`);
  });
}
