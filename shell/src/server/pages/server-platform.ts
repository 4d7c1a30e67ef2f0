import type { Session } from '@afiya/platform';
import { createPlatform, type Platform, type PlatformParts } from '@afiya/platform/host';
import type { FastifyRequest } from 'fastify';
import { createToaster } from '../../toasts/toaster';
import { isShellCookie } from '../cookies';

const inBrowserOnly = (): Promise<never> =>
  Promise.reject(new Error('The session can be changed only in a browser'));

const session: Session = { signIn: inBrowserOnly, signOut: inBrowserOnly, refresh: inBrowserOnly };

export type RequestParts = Pick<PlatformParts, 'state' | 'transport' | 'fillsOf' | 'report'>;

/** A store, bus and client for one request. Nothing in them outlives it. */
export function serverPlatform(request: FastifyRequest, parts: RequestParts): Platform {
  const platform: Platform = createPlatform({
    ...parts,
    session,
    toast: createToaster(() => platform.hostFor('shell').store),
    cookie: (name) => (isShellCookie(name) ? undefined : request.cookies[name]),
  });
  return platform;
}
