import type { Session } from '@afiya/platform';
import { createPlatform, type Platform, type PlatformParts } from '@afiya/platform/host';
import { createToaster } from '../../toasts/toaster';
import { hasLocale, LANGUAGES } from '../languages';
import type { LoadedRelease } from './loaded-releases';
import type { PageRequest } from './messages';

const inBrowserOnly = (): Promise<never> =>
  Promise.reject(new Error('The session can be changed only in a browser'));

const session: Session = { signIn: inBrowserOnly, signOut: inBrowserOnly, refresh: inBrowserOnly };

export type RequestParts = Pick<PlatformParts, 'state' | 'transport' | 'fillsOf' | 'report'> &
  Pick<PageRequest, 'cookies' | 'locale'> & { readonly releases: readonly LoadedRelease[] };

/** A store, bus and client for one request. Nothing in them outlives it. */
export function serverPlatform({
  cookies,
  locale = 'en',
  releases,
  ...parts
}: RequestParts): Platform {
  const platform: Platform = createPlatform({
    ...parts,
    language: LANGUAGES[locale],
    translated: releases
      .filter(({ release }) => hasLocale(release, locale))
      .map(({ remote }) => remote),
    session,
    toast: createToaster(() => platform.hostFor('shell').store),
    cookie: (name) => (Object.hasOwn(cookies, name) ? cookies[name] : undefined),
  });
  return platform;
}
