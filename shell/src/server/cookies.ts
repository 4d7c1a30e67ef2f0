import type { CookieSerializeOptions } from '@fastify/cookie';
import type { Config } from './config';

/** The shell's own cookies start with this. No remote is shown them, on the server or in a browser. */
export const SHELL_COOKIE_PREFIX = 'afiya_';

export const HOST_ONLY = '__Host-';

export function isShellCookie(name: string): boolean {
  return name.startsWith(SHELL_COOKIE_PREFIX) || name.startsWith(HOST_ONLY + SHELL_COOKIE_PREFIX);
}

/** Browsers cut any longer lifetime down to this. */
export const LONGEST_LIFETIME_S = 400 * 24 * 60 * 60;

export function cookieOptions({ publicUrl }: Config, maxAge?: number): CookieSerializeOptions {
  const secure = publicUrl.startsWith('https:');
  return { path: '/', httpOnly: true, sameSite: 'lax', secure, maxAge };
}
