import { productPath } from '@afiya/contracts/catalog/paths';
import { localePath } from '@afiya/contracts/i18n/locale';
import { MAX_ADDRESS_LENGTH, OLD_LINK_PATH } from '@afiya/contracts/shell/old-links';
import { desc } from 'drizzle-orm';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { Misses } from '../misses/misses';
import type { ProductIndex } from '../product-index/product-index';
import { addressKey, isElsewhere, parseAddress } from './address';
import { isServed, locationFor, stateOf, type LinkContext } from './follow-link';
import { planRedirects, type RedirectInput, type RedirectPlan } from './plan-redirects';
import { serveRedirects } from './redirect-routes';
import { REDIRECTS_CHANGED, storedRedirects } from './redirect-store';
import { redirects } from './redirect-tables';
import { createShopPages, type HasPage, type LivePaths } from './shop-pages';

/** What scanners and browsers ask every site for. No shopper followed a link to it. */
const NOISE =
  /\/(\.|wp-|cgi-bin\/|cdn\/)|\.(php|aspx?|js|css|map|json|xml|txt|ico|png|jpe?g|gif|svg|webp|woff2?|env|sql|zip|bak)$/;

export interface OldLinks {
  planRedirects(inputs: RedirectInput[], pause: () => Promise<void>): Promise<RedirectPlan>;
  /** The page at which an address ends, after any redirects. Undefined if it ends at none. */
  endOf(address: string): Promise<string | undefined>;
  /** How many redirects there are, and those of the latest `most` that end at no page. */
  brokenRedirects(
    most: number,
  ): Promise<{ total: number; broken: { source: string; target: string }[] }>;
  /** Call it while the modules are being created. */
  usePages(hasPage: HasPage): void;
}

export function createOldLinks(
  core: Core,
  {
    productIndex,
    misses,
    livePaths,
  }: { productIndex: ProductIndex; misses: Misses; livePaths: LivePaths },
): OldLinks {
  const { routes, db, languages, changes, revision } = core;
  let hasPage: HasPage = () => Promise.resolve(false);
  const pages = createShopPages(core, productIndex, livePaths, (slug) => hasPage(slug));
  const contextNow = (): LinkContext => ({
    pages,
    findRedirect: storedRedirects(db),
    hasArabic: languages.of('ar').locale === 'ar',
  });
  serveRedirects(core, contextNow, misses);
  // The links of menus and pages follow redirects.
  changes.on(REDIRECTS_CHANGED, revision.advance);

  routes.serveRaw(
    {
      method: 'GET',
      path: OLD_LINK_PATH,
      summary: 'For shells: where an address that has no page leads',
      access: 'public',
      query: z.object({
        address: z.string().check(z.startsWith('/'), z.maxLength(MAX_ADDRESS_LENGTH)),
      }),
      produces: 'application/json',
    },
    async ({ query: { address }, request }) => {
      const location = await locationFor(contextNow(), address);
      // One entry for all languages, and without the query, which may hold anything.
      const { segments, query } = parseAddress(address);
      const numbered = [...query].filter(
        ([key, value]) => ['p', 'page_id'].includes(key) && /^\d+$/.test(value),
      );
      const missed = addressKey({
        prefix: '',
        segments,
        query: new URLSearchParams(segments.length === 0 ? numbered : []),
      });
      if (!location && !NOISE.test(missed) && !(await isServed(pages, parseAddress(missed))))
        misses.record('page', missed, request.ip);
      return JSON.stringify({ location });
    },
  );

  // Earlier releases of the catalogue have the shell forward Shopify's `/products/{handle}` here.
  routes.serveRaw(
    {
      method: 'GET',
      path: '/api/old-links/products/:handle',
      summary: "A permanent redirect from a product's Shopify address to its page",
      access: 'public',
      params: z.object({ handle: z.string() }),
      produces: 'text/plain; charset=utf-8',
    },
    async ({ params: { handle }, request, reply, locale }) => {
      const { search } = new URL(request.url, 'http://shop');
      const found = await locationFor(
        contextNow(),
        localePath(locale, `/products/${encodeURIComponent(handle)}${search}`),
      );
      // An unknown one may yet be imported, so its way to the shop's "not found" is not for good.
      const location =
        found ?? localePath(locale, productPath(handle.normalize('NFC').toLowerCase()));
      reply.status(found ? 301 : 302).header('location', location);
      return `See ${location}`;
    },
  );

  return {
    planRedirects: (inputs, pause) => planRedirects(core, contextNow(), inputs, pause),
    async endOf(address) {
      const end = (await locationFor(contextNow(), address)) ?? address;
      const exists = isElsewhere(end) || (await isServed(pages, parseAddress(end)));
      // With no release registered, as in development, the remotes' routes are unknown.
      return exists || (await livePaths()).length === 0 ? end : undefined;
    },
    async brokenRedirects(most) {
      const broken = [];
      for (const redirect of await db
        .select()
        .from(redirects)
        .orderBy(desc(redirects.id))
        .limit(most)) {
        if ((await stateOf(contextNow(), redirect.source)) === 'broken') broken.push(redirect);
        await yieldToRequests();
      }
      return { total: await db.$count(redirects), broken };
    },
    usePages: (given) => void (hasPage = given),
  };
}
