import { ApiError } from '@afiya/platform';
import { RemoteUnavailable } from '../composition/load-outcome';
import { FAULTS_PATH } from '../composition/shell-paths';
import type { Snapshot } from '../composition/release-snapshot';

/**
 * Logs a fault with its remote and release. Each release's first fault in this tab is also reported
 * to the shell.
 */
export function faultReporter(snapshot: Snapshot): (error: unknown, owner: string) => void {
  const counted = new Set<string>();
  return (error, owner) => {
    if (error instanceof RemoteUnavailable) return;
    const release = snapshot.find(({ remote }) => remote === owner)?.release;
    console.error(`[${owner}${release ? ` ${release}` : ''}]`, error);
    if (!release || error instanceof ApiError || counted.has(owner)) return;
    counted.add(owner);
    navigator.sendBeacon(`${FAULTS_PATH}?remote=${owner}&release=${release}`);
  };
}
