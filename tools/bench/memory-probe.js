// Loaded into a process with `--import`. On SIGUSR2 it collects garbage and prints what is left. It
// passes the signal on to its child processes, which then print a line each.
import { subscribe } from 'node:diagnostics_channel';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  const children = new Set();
  subscribe('child_process', ({ process: child }) => {
    children.add(child.once('exit', () => children.delete(child)));
  });

  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  process.on('SIGUSR2', () => {
    for (let pass = 0; pass < 3; pass += 1) collect();
    const reading = {
      heap: process.memoryUsage().heapUsed,
      timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
      listeners: process.eventNames().reduce((sum, name) => sum + process.listenerCount(name), 0),
      children: children.size,
    };
    console.error(`memory ${JSON.stringify(reading)}`);
    for (const child of children) child.kill('SIGUSR2');
  });
}
