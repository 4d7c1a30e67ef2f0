import { isAtLeast } from '@afiya/contracts/common/roles';
import { PREVIEW_TIME_PATH } from '@afiya/contracts/shell/preview-time';
import type { SessionCustomer } from '@afiya/contracts/shell/session';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';
import { readSession } from '../gateway/read-session';
import { readToken } from '../gateway/token-cookie';
import type { Shell } from '../shell';
import { sendPlainPage } from './plain-page';

const COOKIE = `${SHELL_COOKIE_PREFIX}shown_at`;
/** So that a forgotten preview is not taken for the shop the next day. */
const LIFETIME_S = 60 * 60;
const DUBAI_TIME = /^2\d{3}-\d\d-\d\dT\d\d:\d\d$/;

export const END_PREVIEW_TIME_PATH = `${PREVIEW_TIME_PATH}/end`;

const mayPreview = (customer?: SessionCustomer | null): boolean =>
  customer?.is_staff === true &&
  !customer.second_factor_due &&
  isAtLeast(customer.role ?? 'manager', 'manager');

/** The ISO instant of a time in Dubai, if it is a real one. */
function instantOf(time: unknown): string | undefined {
  if (typeof time !== 'string' || !DUBAI_TIME.test(time)) return undefined;
  // `Date` would make 1 May of 31 April.
  return new Date(`${time}Z`).toJSON()?.startsWith(time) ? `${time}:00+04:00` : undefined;
}

/** What the browser asks for. The API decides who is given it. */
export const askedTime = (request: FastifyRequest): string | undefined =>
  instantOf(request.cookies[COOKIE]);

/** The time at which this page is to be shown. The preview ends when its browser is no longer staff's. */
export function previewTimeFor(
  { config }: Shell,
  reply: FastifyReply,
  customer: SessionCustomer | null | undefined,
): string | undefined {
  const time = askedTime(reply.request);
  if (!time || mayPreview(customer)) return time;
  if (customer !== undefined) reply.clearCookie(COOKIE, cookieOptions(config));
  return undefined;
}

export function serveTimePreviews(app: FastifyInstance, shell: Shell): void {
  app.get<{ Querystring: { time?: string } }>(PREVIEW_TIME_PATH, async (request, reply) => {
    const { time } = request.query;
    if (!mayPreview(await readSession(shell, reply, readToken(request))))
      return sendPlainPage(reply, 403, 'Sign in as a manager or an owner to preview the shop.');
    if (!instantOf(time))
      return sendPlainPage(reply, 400, 'Give the time in Dubai, such as 2027-11-11T00:00.');
    return reply
      .setCookie(COOKIE, String(time), cookieOptions(shell.config, LIFETIME_S))
      .redirect('/', 303);
  });

  app.get(END_PREVIEW_TIME_PATH, (_request, reply) =>
    reply.clearCookie(COOKIE, cookieOptions(shell.config)).redirect('/', 303),
  );
}
