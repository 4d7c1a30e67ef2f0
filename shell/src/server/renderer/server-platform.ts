import type { Session } from '@afiya/platform';
import { createPlatform, type Platform, type PlatformParts } from '@afiya/platform/host';
import { createToaster } from '../../toasts/toaster';
import type { PageRequest } from './messages';

const inBrowserOnly = (): Promise<never> =>
  Promise.reject(new Error('The session can be changed only in a browser'));

const session: Session = { signIn: inBrowserOnly, signOut: inBrowserOnly, refresh: inBrowserOnly };

export type RequestParts = Pick<PlatformParts, 'state' | 'transport' | 'fillsOf' | 'report'> &
  Pick<PageRequest, 'cookies'>;

/** A store, bus and client for one request. Nothing in them outlives it. */
export function serverPlatform({ cookies, ...parts }: RequestParts): Platform {
  const platform: Platform = createPlatform({
    ...parts,
    session,
    toast: createToaster(() => platform.hostFor('shell').store),
    cookie: (name) => (Object.hasOwn(cookies, name) ? cookies[name] : undefined),
  });
  return platform;
}
