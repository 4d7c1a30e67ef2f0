import { STANDING_PATHS } from '@afiya/contracts/catalog/paths';
import { wholeNumber } from '@afiya/contracts/common/paging';
import { localePath, shopLocales } from '@afiya/contracts/i18n/locale';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { notFound } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Catalog } from '../catalog';
import type { Content } from '../content/content';
import type { PriceList } from '../product-index/price-list';
import { inLocale } from '../translations/in-locale';
import { merchantFeed } from './merchant-feed';
import { pagesOf, sitemapFiles, sitemapIndex } from './sitemap';

const XML = 'application/xml; charset=utf-8';

/** Closed to crawlers in every language. */
const PERSONAL = ['/account/', '/admin/', '/checkout', '/subscription/', '/search'];
/** The endless combinations of filtering and sorting. */
const FILTERED = ['brand', 'category', 'goal', 'dietary', 'price_min', 'price_max', 'sort'].map(
  (key) => `/*?*${key}=`,
);

interface KeptFeed {
  settings: string;
  prices?: PriceList;
  xml: string;
}

/** The catalogue's release asks the shell to forward `/robots.txt` and the like to these. */
export function serveFeeds(
  { routes, config, db, revision }: Core,
  {
    catalog: { productIndex },
    content,
    settings,
  }: { catalog: Catalog; content: Content; settings: ShopSettings },
): void {
  const origin = config.publicUrl;
  const open = { method: 'GET', access: 'public' } as const;
  let sitemap: { revision: string; files: string[] } | undefined;

  async function currentSitemap(): Promise<string[]> {
    const now = revision.current();
    if (sitemap?.revision === now) return sitemap.files;
    const [shop, own, leadsSomewhere] = [
      await settings.read(db),
      await content.listedPages(),
      await content.leadsSomewhere(),
    ];
    const pages = new Map([...pagesOf(productIndex), ...own]);
    for (const path of STANDING_PATHS) if (!leadsSomewhere(path)) pages.delete(path);
    sitemap = { revision: now, files: sitemapFiles(origin, pages, shopLocales(shop)) };
    return sitemap.files;
  }

  routes.serveRaw(
    {
      ...open,
      path: '/api/search-engines/robots',
      summary: 'robots.txt',
      produces: 'text/plain; charset=utf-8',
    },
    async () => {
      const personal = shopLocales(await settings.read(db)).flatMap((locale) =>
        PERSONAL.map((path) => localePath(locale, path)),
      );
      return [
        'User-agent: *',
        ...['/api/', ...personal, ...FILTERED].map((path) => `Disallow: ${path}`),
        '',
        `Sitemap: ${origin}/sitemap.xml`,
        '',
      ].join('\n');
    },
  );

  routes.serveRaw(
    {
      ...open,
      path: '/api/search-engines/sitemap',
      summary: 'The sitemap, or past 50,000 URLs an index of its parts',
      query: z.object({ part: z.optional(wholeNumber(1, 50_000)) }),
      produces: XML,
    },
    async ({ query: { part } }) => {
      const files = await currentSitemap();
      if (!part && files.length > 1) return sitemapIndex(origin, files.length);
      const file = files[(part ?? 1) - 1];
      if (!file) throw notFound('The sitemap has no such part');
      return file;
    },
  );

  routes.serveRaw(
    {
      ...open,
      path: '/api/search-engines/merchant-feed',
      summary: 'The Google Merchant Center feed',
      produces: XML,
    },
    async ({ locale, t, request }) => {
      // Other calls fall back to English, but Google would list this one's items as Arabic.
      if (locale === 'en' && /[?&]locale=ar(&|$)/.test(request.url))
        throw notFound('This shop has no Arabic feed');
      const shop = await settings.read(db);
      const title = inLocale(locale, shop.shop_name, shop.shop_name_ar);
      const description = t('The products of {shopName}', { shopName: title });
      // One feed is kept for each language, so that edits of the rules do not pile feeds up.
      const kept = productIndex.derived(`feed in ${locale}`, (): KeptFeed => ({
        settings: '',
        xml: '',
      }));
      const [current, prices] = [JSON.stringify(shop), productIndex.prices()];
      if (kept.settings !== current || kept.prices !== prices) {
        kept.xml = merchantFeed(
          { origin, locale, title, description, delivery: shop },
          productIndex.featured().map(prices.of),
        );
        kept.settings = current;
        kept.prices = prices;
      }
      return kept.xml;
    },
  );
}
