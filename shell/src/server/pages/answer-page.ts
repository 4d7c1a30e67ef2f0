import type { FastifyReply } from 'fastify';
import { randomUUID } from 'node:crypto';
import { takeStaleStorage } from '../gateway/ended-session';
import { renewCookies } from '../gateway/remote-cookies';
import { countPage } from '../releases/count-page';
import { sendStoppedPage } from '../releases/previews';
import { RendererStopped } from '../renderer-pool/renderer-process';
import type { Shell } from '../shell';
import { createAdmission } from './cache-admission';
import { contentPolicy } from './content-security-policy';
import { documentEnd } from './document';
import { setFlashToasts } from './flash-toasts';
import type { LocatedPage } from './locate-page';
import { findOldLink } from './old-link';
import { createPageCache, type CachedPage, type RenderedResult } from './page-cache';
import { createPageRequestReader, type PageRequestReader, type ReadRequest } from './page-request';
import { buildPageStart, presentationOf, type PageStart, type Presentation } from './page-start';

type Answer = FastifyReply | Promise<FastifyReply>;

export interface Pages {
  readonly read: PageRequestReader;
  /** From the cache for a guest like an earlier one, and otherwise by a renderer. */
  answer(reply: FastifyReply, located: LocatedPage, read: ReadRequest): Promise<FastifyReply>;
}

function send(
  shell: Shell,
  reply: FastifyReply,
  { parts, encoding }: Presentation,
  result: RenderedResult,
  { body, allowed, outlineScript }: PageStart,
): FastifyReply {
  if (result.route) shell.metrics.nameRoute(reply.request, result.route.path);
  countPage(shell.counts, parts, result);
  renewCookies(shell, reply);
  const staleStorage = takeStaleStorage(shell, reply);
  const nonce = randomUUID();
  if (encoding !== 'identity') reply.header('content-encoding', encoding);
  // A page that shows a refused form keeps that form's status.
  if (result.status !== 200) reply.status(result.status);
  return reply
    .type('text/html; charset=utf-8')
    .header('vary', 'accept-encoding')
    .header('content-security-policy', contentPolicy(nonce, allowed))
    .send(
      body.endWith(documentEnd({ nonce, dataEnd: result.dataEnd, staleStorage, outlineScript })),
    );
}

export function createPages(shell: Shell): Pages {
  const cacheFor = createPageCache();
  const admits = createAdmission();

  function startOf(
    cached: CachedPage,
    presentation: Presentation,
    read: ReadRequest,
    { shared, ...rendering }: RenderedResult,
  ): PageStart {
    const held = cached.starts.find(({ id }) => id === rendering.id);
    if (held) return held;
    if (!shared) throw new Error('The renderer left out markup that the shell does not have');
    const build = (): PageStart =>
      buildPageStart(shell.assets, presentation, read, { ...rendering, shared });
    return rendering.isReusable ? cached.keepStart(rendering.id, build) : build();
  }

  /** Only a page that is not found costs a question to the API. */
  function sendUnlessMoved(
    reply: FastifyReply,
    presentation: Presentation,
    result: RenderedResult,
    start: PageStart,
  ): Answer {
    const sendPage = () => send(shell, reply, presentation, result, start);
    if (result.status !== 404) return sendPage();
    const url = new URL(shell.config.publicUrl + reply.request.url);
    return findOldLink(shell, reply, url).then((location) =>
      location ? reply.redirect(location, 301) : sendPage(),
    );
  }

  /** Resolves with how to answer, so that a slow reader does not hold a slot. */
  async function render(
    reply: FastifyReply,
    presentation: Presentation,
    read: ReadRequest,
    isPriority: boolean,
  ): Promise<() => Answer> {
    const { parts } = presentation;
    const cached = cacheFor(presentation);
    const page = {
      ...read.page,
      held: cached.starts.map(({ id }) => id),
      isPassing: presentation.previewTime !== undefined || !admits(read.page.url),
      isPriority,
    };
    const result = await shell.renderers.render(page, parts).catch((error: unknown) => {
      if (error instanceof RendererStopped) return error;
      throw error;
    });
    if (result instanceof RendererStopped)
      return () => sendStoppedPage(reply, shell, parts, result);
    if ('location' in result) {
      setFlashToasts(reply, shell.config, result.toasts);
      const status = reply.request.method === 'POST' ? 303 : result.status;
      return () => reply.redirect(result.location, status);
    }
    const start = startOf(cached, presentation, { ...read, page }, result);
    if (read.isPlainGuest) cached.keepForGuests(page, result);
    return () => sendUnlessMoved(reply, presentation, result, start);
  }

  return {
    read: createPageRequestReader(shell),
    async answer(reply, { url, parts, isPriority }, read) {
      const presentation = presentationOf(reply.request, url, parts, read.page.caller.previewTime);
      const cached = cacheFor(presentation);
      const known = read.isPlainGuest && cached.findForGuest(read.page);
      if (known) {
        const start = startOf(cached, presentation, read, known);
        return sendUnlessMoved(reply, presentation, known, start);
      }
      const answer = await shell.gates.through(isPriority ? 'priority' : 'renders', reply, () =>
        render(reply, presentation, read, isPriority),
      );
      return answer();
    },
  };
}
