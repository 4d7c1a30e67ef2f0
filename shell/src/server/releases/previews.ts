import {
  INTERNAL_PATHS,
  previewSchema,
  SHELL_PATHS,
  type Preview,
} from '@afiya/contracts/releases/registry';
import { isRefusal } from '@afiya/platform';
import { exchange, type Transport } from '@afiya/platform/host';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';
import { languageOfRequest } from '../languages';
import { sendPlainPage } from '../pages/plain-page';
import type { RendererStopped } from '../renderer-pool/renderer-process';
import type { Shell } from '../shell';
import type { Part } from './composer';

const COOKIE_PREFIX = `${SHELL_COOKIE_PREFIX}preview_`;
const MAX_AT_ONCE = 8;

export const END_PREVIEW_PATH = `${SHELL_PATHS.preview}/end`;

/** The release that a signed token stands for. The API checks it, since the shell holds no secret. */
export async function lookUpPreview(api: Transport, token: unknown): Promise<Preview | undefined> {
  try {
    const body = { token: String(token) };
    return previewSchema.parse(
      await exchange(api, { method: 'POST', path: INTERNAL_PATHS.preview, body }),
    );
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function previewCookies(request: FastifyRequest): [name: string, token?: string][] {
  return Object.entries(request.cookies).filter(([name]) => name.startsWith(COOKIE_PREFIX));
}

/**
 * The releases that this browser has been let in to see. The cookie of a preview that is over is
 * cleared.
 */
export async function previewsFor({ api, config }: Shell, reply: FastifyReply): Promise<Preview[]> {
  const previews: Preview[] = [];
  for (const [name, token] of previewCookies(reply.request).slice(0, MAX_AT_ONCE)) {
    const preview = await lookUpPreview(api.transport(reply.request), token).catch(() => null);
    const isOpen = preview && !preview.withdrawn;
    if (isOpen && name === COOKIE_PREFIX + preview.description.remote) previews.push(preview);
    else if (preview !== null) reply.clearCookie(name, cookieOptions(config));
  }
  return previews;
}

const withdrawal = (detail: string): string => `This preview was withdrawn: ${detail}.`;

/** Answers a page that stopped its renderer. If a preview did that, this browser leaves it at once. */
export function sendStoppedPage(
  reply: FastifyReply,
  { config }: Shell,
  parts: readonly Part[],
  { report, message }: RendererStopped,
): FastifyReply {
  const culprit = parts.find(({ release }) => release.release === report.culprit?.release);
  if (!culprit?.isPreview)
    return sendPlainPage(
      reply,
      503,
      languageOfRequest(reply.request).t(
        'This page could not be shown. Please try again in a moment.',
      ),
    );
  reply.clearCookie(COOKIE_PREFIX + culprit.remote, cookieOptions(config));
  return sendPlainPage(reply, 503, withdrawal(message));
}

export function servePreviews(app: FastifyInstance, { api, config }: Shell): void {
  app.get<{ Querystring: { token?: string } }>(SHELL_PATHS.preview, async (request, reply) => {
    const { token } = request.query;
    const preview = await lookUpPreview(api.transport(request), token);
    if (!preview)
      return sendPlainPage(reply, 403, 'This preview link is not valid, or has expired.');
    if (preview.withdrawn) return sendPlainPage(reply, 403, withdrawal(preview.withdrawn));
    const name = COOKIE_PREFIX + preview.description.remote;
    return reply.setCookie(name, String(token), cookieOptions(config)).redirect('/', 303);
  });

  app.get(END_PREVIEW_PATH, (request, reply) => {
    for (const [name] of previewCookies(request)) reply.clearCookie(name, cookieOptions(config));
    return reply.redirect('/', 303);
  });
}
