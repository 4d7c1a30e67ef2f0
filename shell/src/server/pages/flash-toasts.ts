import type { FastifyReply } from 'fastify';
import * as z from 'zod/mini';
import type { Toast } from '../../toasts/toaster';
import type { Config } from '../config';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';

const NAME = `${SHELL_COOKIE_PREFIX}notice`;
const LIFETIME_S = 30;

const carriedSchema = z.array(
  z.object({
    id: z.number(),
    message: z.string(),
    title: z.optional(z.string()),
    type: z.optional(z.enum(['theme', 'success', 'danger', 'info', 'warning'])),
  }),
);

export type CarriedToast = z.infer<typeof carriedSchema>[number];

/** As much of each toast as can go to another page. */
export function carriedToasts(toasts: readonly Toast[]): CarriedToast[] {
  return carriedSchema.parse(toasts);
}

/** Keeps a loader's toasts for the page that its redirect leads to. */
export function setFlashToasts(
  reply: FastifyReply,
  config: Config,
  toasts: readonly CarriedToast[],
): void {
  if (toasts.length === 0) return;
  reply.setCookie(NAME, JSON.stringify(toasts), cookieOptions(config, LIFETIME_S));
}

export function takeFlashToasts(reply: FastifyReply, config: Config): Toast[] {
  const carried = reply.request.cookies[NAME];
  if (!carried) return [];
  reply.clearCookie(NAME, cookieOptions(config));
  try {
    return carriedSchema.parse(JSON.parse(carried));
  } catch {
    return [];
  }
}
