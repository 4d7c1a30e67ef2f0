import { randomBytes } from 'node:crypto';
import { allowsTags, tagFormOrigins, tagOrigins } from '@afiya/contracts/catalog/tags';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { matchRoutes, type StaticHandlerContext } from 'react-router';
import { matchedRoute } from '../../composition/matched-route';
import type { Outcome } from '../../composition/load-outcome';
import { snapshotForTab } from '../../composition/release-snapshot';
import { toastsSlice } from '../../toasts/toaster';
import { takeStaleStorage } from '../gateway/ended-session';
import { forward } from '../gateway/api-proxy';
import { readSession } from '../gateway/read-session';
import { forwardedPath } from '../gateway/release-forwards';
import { linkedCookies, renewCookies, saveLinkedCookies } from '../gateway/remote-cookies';
import { readToken } from '../gateway/token-cookie';
import { browserIdOf } from '../releases/browser-id';
import { previewsFor } from '../releases/previews';
import type { Shell } from '../shell';
import { setFlashToasts } from './flash-toasts';
import { createRoutings, modulesOf, scriptsFor } from './release-routing';
import { contentPolicy } from './content-security-policy';
import { documentOf } from './document';
import { createRequestLoader, type LoadedRequest, type PageRequest } from './load-request';
import { noticeBars } from './notice-bars';
import { pageFaults } from './page-faults';
import { createPageSerialiser } from './page-serialiser';
import { sendPlainPage } from './plain-page';
import { renderPage } from './render-page';
import { serverPlatform } from './server-platform';
import { wantsOutlines } from './team-outlines';

function sendPage(
  shell: Shell,
  { reply, url, parts, routing, faults }: PageRequest,
  { platform, transport }: LoadedRequest,
  context: StaticHandlerContext,
): FastifyReply {
  const serialiser = createPageSerialiser(faults);
  const state = serialiser.checkState(platform.state.getState(), parts);
  serialiser.checkLoaderData(context);
  const { report } = faults;
  const { markup, fills, failedFills } = renderPage({
    ...routing,
    context,
    report,
    modules: modulesOf(parts),
    platformWith: (fillsOf) => serverPlatform(reply.request, { state, transport, report, fillsOf }),
  });

  const loaderData = context.loaderData as Record<string, Outcome>;
  const { id, route } = matchedRoute(context.matches);
  if (route) shell.metrics.nameRoute(reply.request, route.path);
  const problem = loaderData[id]?.problem;
  const page = route && !problem ? { remote: route.remote, module: route.module } : undefined;
  const dataJson = serialiser.toJson({
    snapshot: snapshotForTab(routing.snapshot, route?.remote),
    state,
    loaderData,
    page,
    fills: fills.map(({ remote, module }) => ({ remote, module })),
    failedFills,
  });
  faults.count(shell.counts, new Set([...fills, ...(route ? [route] : [])].map((at) => at.remote)));

  const nonce = randomBytes(16).toString('base64');
  const settings = platform.hostFor('shell').store.read(settingsSlice);
  const preloads = scriptsFor(parts, page ? [page, ...fills] : fills);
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
    .status(problem?.status ?? 200)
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
  const routingOf = createRoutings();
  const load = createRequestLoader(shell);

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
    const routing = routingOf(parts);
    // A page always wins, so no remote's forward can take one from another.
    if (apiPath && !matchedRoute(matchRoutes(routing.handler.dataRoutes, url.pathname)).route) {
      return forward(shell, request, reply, apiPath);
    }

    if (linkedCookies(shell, url).length > 0) {
      // A session that has ended clears the cookies, which must come before saving and not after.
      await readSession(shell, reply, readToken(request)).catch(() => undefined);
      return reply.redirect(saveLinkedCookies(shell, reply, url), 302);
    }

    const faults = pageFaults(parts, request.log);
    const page: PageRequest = { reply, url, parts, faults, routing };
    const loaded = await load(page);
    const { result, platform } = loaded;
    if (!(result instanceof Response)) return sendPage(shell, page, loaded, result);

    setFlashToasts(reply, shell.config, platform.hostFor('shell').store.read(toastsSlice));
    return reply.redirect(result.headers.get('location') ?? '/', result.status);
  });
}
