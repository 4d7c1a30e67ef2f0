import {
  FAULTS_PATH,
  MAX_SENT_MESSAGE,
  MAX_SENT_STACK,
} from '@afiya/contracts/releases/browser-reports';
import { ApiError } from '@afiya/platform';
import { matchRoutes } from 'react-router';
import { RemoteUnavailable } from '../composition/load-outcome';
import type { Snapshot } from '../composition/release-snapshot';

/** For one tab: in all, and of one message. */
const MAX_REPORTS = 20;
const MAX_REPEATS = 5;

/**
 * Reports uncaught errors and rejections to the shell. The result does so for a fault that was
 * caught, and logs it with its remote and release. `address` gives the page that is open or on its way.
 */
export function faultReporter(
  snapshot: Snapshot,
  address: () => { pathname: string },
): (error: unknown, owner: string) => void {
  const sent: string[] = [];
  const routes = snapshot.flatMap((remote): readonly { path: string }[] => remote.routes);

  function send(error: unknown, release?: string, place = ''): void {
    if (error instanceof ApiError || error instanceof RemoteUnavailable) return;
    const thrown = error as Partial<Error> | null;
    const message = String(thrown?.message ?? error).slice(0, MAX_SENT_MESSAGE);
    const stack = String(thrown?.stack ?? place).slice(0, MAX_SENT_STACK);
    // An extension's or a tag's error is no release's, and must not use up the allowance.
    if (!release && !stack.includes('/releases/')) return;
    if (sent.filter((each) => each === message).length >= MAX_REPEATS) return;
    if (sent.push(message) > MAX_REPORTS) return;
    const route = matchRoutes(routes, address())?.[0]?.route.path;
    navigator.sendBeacon(FAULTS_PATH, JSON.stringify({ message, stack, release, route }));
  }

  addEventListener('error', (event) =>
    send(event.error, undefined, `${event.filename}:${event.lineno}:${event.colno}`),
  );
  addEventListener('unhandledrejection', (event) => send(event.reason));

  return (error, owner) => {
    if (error instanceof RemoteUnavailable) return;
    const release = snapshot.find(({ remote }) => remote === owner)?.release;
    console.error(`[${owner}${release ? ` ${release}` : ''}]`, error);
    send(error, release);
  };
}
