import { ApiError } from '@afiya/platform';
import type { BaseLogger } from 'pino';
import type { LoadedRelease } from './loaded-releases';
import type { Fault } from './messages';

export interface PageFaults {
  /** Logs a fault under its remote and release. */
  report(error: unknown, owner: string): void;
  readonly all: readonly Fault[];
}

export function pageFaults(
  releases: readonly LoadedRelease[],
  log: BaseLogger,
  reqId: string,
): PageFaults {
  const all: Fault[] = [];
  return {
    all,
    report(err, remote) {
      const release = releases.find((each) => each.remote === remote)?.release.release;
      log.error({ reqId, err, remote, release }, 'A part of a page failed');
      const isFailedCall = err instanceof ApiError;
      // An API that is down is no release's fault.
      if (isFailedCall && err.status === 0) return;
      all.push({ remote, isFailedCall, message: err instanceof Error ? err.message : String(err) });
    },
  };
}
