import {
  INTERNAL_PATHS,
  previewSchema,
  SHELL_PATHS,
  type Preview,
} from '@afiya/contracts/releases/registry';
import { exchange, type Transport } from '@afiya/platform/host';
import { isRefusal } from '@afiya/platform';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { cookieOptions, SHELL_COOKIE_PREFIX } from '../cookies';
import { sendPlainPage } from '../pages/plain-page';
import type { Shell } from '../shell';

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

/** The releases that this browser has been let in to see. A lapsed preview's cookie is cleared. */
export async function previewsFor({ api, config }: Shell, reply: FastifyReply): Promise<Preview[]> {
  const previews: Preview[] = [];
  for (const [name, token] of previewCookies(reply.request).slice(0, MAX_AT_ONCE)) {
    const preview = await lookUpPreview(api.transport(reply.request), token).catch(() => null);
    if (preview && name === COOKIE_PREFIX + preview.description.remote) previews.push(preview);
    else if (preview !== null) reply.clearCookie(name, cookieOptions(config));
  }
  return previews;
}

export function servePreviews(app: FastifyInstance, { api, config }: Shell): void {
  app.get<{ Querystring: { token?: string } }>(SHELL_PATHS.preview, async (request, reply) => {
    const { token } = request.query;
    const preview = await lookUpPreview(api.transport(request), token);
    if (!preview)
      return sendPlainPage(reply, 403, 'This preview link is not valid, or has expired.');
    const name = COOKIE_PREFIX + preview.description.remote;
    return reply.setCookie(name, String(token), cookieOptions(config)).redirect('/', 303);
  });

  app.get(END_PREVIEW_PATH, (request, reply) => {
    for (const [name] of previewCookies(request)) reply.clearCookie(name, cookieOptions(config));
    return reply.redirect('/', 303);
  });
}
