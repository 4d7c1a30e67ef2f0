import { ApiError } from '@afiya/platform';
import type { FastifyBaseLogger } from 'fastify';
import type { Part } from '../releases/composer';
import type { Counts } from '../releases/release-counts';

export interface PageFaults {
  /** Logs a fault under its remote and release. */
  report(error: unknown, owner: string): void;
  /** Counts one view for each release that had a part in the page, and an error for each that failed. */
  count(counts: Counts, involved: ReadonlySet<string>): void;
}

export function pageFaults(parts: readonly Part[], log: FastifyBaseLogger): PageFaults {
  const faulty = new Set<string>();
  return {
    report(err, remote) {
      const release = parts.find((part) => part.remote === remote)?.release.release;
      log.error({ err, remote, release }, 'A part of a page failed');
      // An API that is down is no release's fault.
      if (!(err instanceof ApiError && err.status === 0)) faulty.add(remote);
    },
    count(counts, involved) {
      for (const { remote, release, modules, insteadOf, isPreview } of parts) {
        if (isPreview || !(involved.has(remote) || faulty.has(remote) || !modules)) continue;
        const { release: id } = insteadOf ?? release;
        counts.add(remote, id, 'views');
        if (insteadOf || !modules || faulty.has(remote)) counts.add(remote, id, 'server_errors');
      }
    },
  };
}
