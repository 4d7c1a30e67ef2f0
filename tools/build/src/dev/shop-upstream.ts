import type { IncomingHttpHeaders } from 'node:http';
import { KIT_PATHS, listLiveReleases } from '@afiya/contracts/releases/kit';
import type { Registry, Release } from '@afiya/contracts/releases/registry';
import { KEEP_COOKIE_HEADER, TOKEN_COOKIE } from '@afiya/contracts/shell/cookies';
import type { ShopClient } from './shop-client';
import { sendOn, type Upstream } from './upstream';

/** A shell asks several times a second, which a real shop should not have to answer. */
const REGISTRY_LIFETIME_MS = 5000;
const CONTAINER = /^\/internal\/releases\/([\w-]+)\/(\w+)\/container$/;

/** They describe the way to the local shell, which has checked where the request came from. */
const LOCAL_HEADERS = /^(host|origin|referer|connection|sec-fetch-.*|x-forwarded-.*)$/;

/** The shop's shell keeps cookies only for a browser, so a token goes to it as a browser's would. */
function asFromBrowser({ authorization, ...headers }: IncomingHttpHeaders): IncomingHttpHeaders {
  const token = /^Bearer ([\w.~+/=-]+)$/.exec(authorization ?? '')?.[1];
  return {
    ...Object.fromEntries(Object.entries(headers).filter(([name]) => !LOCAL_HEADERS.test(name))),
    ...(token ? { cookie: `${TOKEN_COOKIE}=${token}` } : authorization && { authorization }),
  };
}

/** The cookie that the shop's shell has set is handed to the local one as the API had asked for it. */
function asFromApi({
  'set-cookie': cookies,
  ...headers
}: IncomingHttpHeaders): IncomingHttpHeaders {
  const kept = cookies?.find((cookie) => !/;\s*httponly/i.test(cookie))?.split(';')[0];
  return { ...headers, ...(kept && { [KEEP_COOKIE_HEADER]: decodeURIComponent(kept) }) };
}

/** A running shop, reached through its public address, in the place of an API. */
export function shopUpstream(shop: ShopClient): Upstream {
  let latest: { registry: Promise<Registry>; at: number } | undefined;
  let lastGood: Registry | undefined;

  async function readRegistry(): Promise<Registry> {
    // Not parsed: a newer shop's fields are for its own shell, and must reach it.
    const answer = await shop.get(listLiveReleases.path);
    const { data } = ((await answer.json().catch(() => null)) ?? {}) as { data?: Release[] };
    if (!Array.isArray(data)) throw new Error(`${shop.origin} did not answer as a shop would.`);
    const remotes = data.map((live) => ({ remote: live.description.remote, live, canary: null }));
    return (lastGood = { remotes });
  }

  return {
    registry() {
      if (!latest || Date.now() - latest.at > REGISTRY_LIFETIME_MS)
        latest = { registry: readRegistry(), at: Date.now() };
      if (!lastGood) return latest.registry;
      // A slow or absent shop must not hold up the news of a build from source.
      latest.registry.catch(() => undefined);
      return Promise.resolve(lastGood);
    },

    async forward(incoming, outgoing) {
      const [, remote, release = ''] = CONTAINER.exec(incoming.url ?? '') ?? [];
      if (remote) {
        const path = KIT_PATHS.container.replace(':remote', remote).replace(':release', release);
        return outgoing.end(Buffer.from(await (await shop.get(path)).arrayBuffer()));
      }
      // A developer's views and errors say nothing of the shop's releases.
      if (incoming.url?.startsWith('/internal/')) return outgoing.writeHead(204).end();
      const reply = await sendOn(incoming, shop.origin, asFromBrowser(incoming.headers));
      return reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, asFromApi(reply.headers)));
    },
  };
}
