import type { ReleaseCookie } from '@afiya/contracts/releases/description';
import type { FastifyReply } from 'fastify';
import { cookieOptions } from '../cookies';
import type { CookieChange } from '../renderer/messages';
import type { Shell } from '../shell';

// Safari keeps a cookie that a script set for as little as 24 hours, so the server sets those that
// releases declare. They stay readable by scripts.

export type CookieContext = Pick<Shell, 'composer' | 'config'>;

const DAY_S = 24 * 60 * 60;

function declared({ composer }: CookieContext): ReleaseCookie[] {
  return composer.serving.flatMap(({ description }) => description.cookies ?? []);
}

function keep(
  { config }: CookieContext,
  reply: FastifyReply,
  { name, days }: ReleaseCookie,
  value: string,
): void {
  reply.setCookie(name, value, { ...cookieOptions(config, days * DAY_S), httpOnly: false });
}

/** `pair` is the `name=value` that an answer of the API asks to have kept. */
export function setCookieFromApi(shell: CookieContext, reply: FastifyReply, pair: string): void {
  const cookie = declared(shell).find(({ name }) => pair.startsWith(`${name}=`));
  if (cookie) keep(shell, reply, cookie, pair.slice(cookie.name.length + 1));
}

/** What a form's action has set. */
export function changeCookies(
  shell: CookieContext,
  reply: FastifyReply,
  changes: readonly CookieChange[],
): void {
  for (const { name, days, value } of changes) {
    // A page that answers the form renews its cookies, and must not bring an old value back.
    reply.request.cookies[name] = value;
    if (value) keep(shell, reply, { name, days }, value);
    else reply.clearCookie(name, { ...cookieOptions(shell.config), httpOnly: false });
  }
}

export function renewCookies(shell: CookieContext, reply: FastifyReply): void {
  for (const cookie of declared(shell)) {
    const value = cookie.renewed && reply.request.cookies[cookie.name];
    if (value) keep(shell, reply, cookie, value);
  }
}

/** They leave the request too, so that its own page is rendered without them. */
export function clearCookies(shell: CookieContext, reply: FastifyReply): void {
  for (const { name } of declared(shell)) {
    if (reply.request.cookies[name] === undefined) continue;
    reply.request.cookies[name] = undefined;
    reply.clearCookie(name, { ...cookieOptions(shell.config), httpOnly: false });
  }
}

export function linkedCookies(shell: CookieContext, url: URL): ReleaseCookie[] {
  return declared(shell).filter(({ name, fromLink }) => fromLink && url.searchParams.has(name));
}

/** Answers with the address without those parameters. The others stay exactly as they were written. */
export function saveLinkedCookies(shell: CookieContext, reply: FastifyReply, url: URL): string {
  const cookies = linkedCookies(shell, url);
  for (const cookie of cookies) {
    const { maxLength, upperCase, flag } = cookie.fromLink ?? {};
    const given = url.searchParams.get(cookie.name)?.trim() ?? '';
    // By whole characters: half of a surrogate pair cannot be encoded.
    const value = [...(upperCase ? given.toUpperCase() : given)].slice(0, maxLength).join('');
    if (!value) continue;
    keep(shell, reply, cookie, value);
    if (flag) keep(shell, reply, { ...cookie, name: flag }, '1');
  }
  const rest = url.search
    .slice(1)
    .split('&')
    .filter((pair) => !cookies.some(({ name }) => new URLSearchParams(pair).has(name)));
  return url.pathname + (rest.length > 0 ? `?${rest.join('&')}` : '');
}
