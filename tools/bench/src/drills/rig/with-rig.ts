import { withCleanup } from '../../with-cleanup';

/** `withCleanup`, which also closes on a signal: a drill must leave no server or mount behind. */
export const withRig: typeof withCleanup = (work) =>
  withCleanup((opened) => {
    const interrupted = new Promise<never>((_, reject) => {
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => reject(new Error(`Stopped by ${signal}`)));
    });
    return Promise.race([work(opened), interrupted]);
  });
