// Jest makes an AsyncLocalStorage for each test file, and never disables it. On Node 20, each one
// that is left slows every later promise, and keeps its file's whole sandbox in memory.
import { AsyncLocalStorage } from 'node:async_hooks';

const used = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...args) {
  used.add(this);
  return run.apply(this, args);
};

/** One that is used again enables itself. */
export function disableAsyncStores() {
  for (const store of used) store.disable();
  used.clear();
}
