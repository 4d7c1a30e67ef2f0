interface Closable {
  close(): Promise<unknown>;
}

/** Closes whatever the work has opened, in the opposite order, however the work ends. */
export async function withCleanup<Result>(
  work: (opened: <Thing extends Closable>(thing: Thing) => Thing) => Promise<Result>,
): Promise<Result> {
  const things: Closable[] = [];
  try {
    return await work((thing) => {
      things.unshift(thing);
      return thing;
    });
  } finally {
    for (const thing of things) await thing.close();
  }
}
