/** Runs work on the browser's storage, which may be blocked or full. Undefined if the work throws. */
export function withStorage<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
