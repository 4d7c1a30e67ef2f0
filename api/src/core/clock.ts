/** Business time. Use it in place of `new Date()` and SQL's `now()`: the sandbox can move it. */
export interface Clock {
  now(): Date;
}

export function createClock(start?: Date): Clock {
  const offset = start ? start.getTime() - Date.now() : 0;
  return { now: () => new Date(Date.now() + offset) };
}
