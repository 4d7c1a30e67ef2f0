import { randomBytes } from 'node:crypto';
import { allowsTags, tagFormOrigins, tagOrigins } from '@afiya/contracts/catalog/tags';
import type { Settings } from '@afiya/contracts/shell/settings';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { matchPath } from 'react-router';
import { takeStaleStorage } from '../gateway/ended-session';
import { forward } from '../gateway/api-proxy';
import { readSession } from '../gateway/read-session';
import { forwardedPath } from '../gateway/release-forwards';
import { linkedCookies, renewCookies, saveLinkedCookies } from '../gateway/remote-cookies';
import { readToken } from '../gateway/token-cookie';
import { browserIdOf } from '../releases/browser-id';
import type { Part } from '../releases/composer';
import { countPage } from '../releases/count-page';
import { previewsFor, sendStoppedPage } from '../releases/previews';
import { RendererStopped } from '../renderer-pool/renderer-process';
import type { PageContent } from '../renderer/messages';
import type { Shell } from '../shell';
import { contentPolicy } from './content-security-policy';
import { documentOf } from './document';
import { setFlashToasts } from './flash-toasts';
import { noticeBars } from './notice-bars';
import { createPageRequestReader } from './page-request';
import { sendPlainPage } from './plain-page';
import { scriptsFor } from './release-scripts';
import { wantsOutlines } from './team-outlines';

function sendPage(
  shell: Shell,
  reply: FastifyReply,
  { url, parts, settings }: { url: URL; parts: readonly Part[]; settings: Settings },
  { markup, dataJson, used }: PageContent,
): FastifyReply {
  const nonce = randomBytes(16).toString('base64');
  const preloads = scriptsFor(parts, used);
  const bars = noticeBars({
    isSandbox: settings.sandbox,
    showsOutlines: wantsOutlines(reply.request),
    assets: shell.assets,
    parts,
    nonce,
  });
  const tags = { tagOrigins: tagOrigins(settings), tagFormOrigins: tagFormOrigins(settings) };
  renewCookies(shell, reply);
  const staleStorage = takeStaleStorage(shell, reply);
  return reply
    .type('text/html; charset=utf-8')
    .header(
      'content-security-policy',
      contentPolicy(nonce, { ...(allowsTags(url) && tags), cdnUrl: settings.cdn_url }),
    )
    .send(
      Buffer.from(
        documentOf({ nonce, assets: shell.assets, markup, dataJson, preloads, bars, staleStorage }),
      ),
    );
}

export function servePages(app: FastifyInstance, shell: Shell): void {
  const readPageRequest = createPageRequestReader(shell);

  app.get('/*', async (request, reply) => {
    if (!shell.composer.isReady) {
      return sendPlainPage(reply, 503, 'The shop is not ready yet. Please try again in a moment.');
    }
    if (!request.url.startsWith('/'))
      return sendPlainPage(reply, 400, 'This address is not valid.');
    // Joined as text, since a path that starts with two slashes would otherwise name another host.
    const url = new URL(shell.config.publicUrl + request.url);
    if (url.pathname.includes('//')) {
      return reply.redirect(url.pathname.replace(/\/+/g, '/') + url.search, 308);
    }

    const parts = await shell.composer.compose({
      browserId: browserIdOf(reply, shell.config),
      previews: await previewsFor(shell, reply),
    });
    const forwards = parts.flatMap(({ release }) => release.description.forwards);
    const apiPath = forwardedPath(forwards, url);
    const isPage = ({ release }: Part): boolean =>
      release.description.routes.some(({ path }) => matchPath(path, url.pathname));
    // A page always wins, so no remote's forward can take one from another.
    if (apiPath && !parts.some(isPage)) {
      return forward(shell, request, reply, apiPath);
    }

    if (linkedCookies(shell, url).length > 0) {
      // A session that has ended clears the cookies, which must come before saving and not after.
      await readSession(shell, reply, readToken(request)).catch(() => undefined);
      return reply.redirect(saveLinkedCookies(shell, reply, url), 302);
    }

    const { page, settings } = await readPageRequest(reply, url);
    const result = await shell.renderers.render(page, parts).catch((error: unknown) => {
      if (error instanceof RendererStopped) return error;
      throw error;
    });
    if (result instanceof RendererStopped) return sendStoppedPage(reply, shell, parts, result);
    if ('location' in result) {
      setFlashToasts(reply, shell.config, result.toasts);
      return reply.redirect(result.location, result.status);
    }

    if (result.route) shell.metrics.nameRoute(request, result.route.path);
    countPage(shell.counts, parts, result);
    return sendPage(shell, reply.status(result.status), { url, parts, settings }, result);
  });
}
