import { wholeNumber } from '@afiya/contracts/common/paging';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { notFound } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Catalog } from '../catalog';
import { merchantFeed } from './merchant-feed';
import { pagesOf, sitemapFiles, sitemapIndex } from './sitemap';

const XML = 'application/xml; charset=utf-8';

/** Personal pages, and the endless combinations of searching, filtering and sorting. */
const CLOSED = [
  ...['/api/', '/account/', '/admin/', '/checkout', '/subscription/', '/search'],
  ...['brand', 'category', 'dietary', 'price_min', 'price_max', 'sort'].map((key) => `/*?*${key}=`),
];

/** The catalogue's release asks the shell to forward `/robots.txt` and the like to these. */
export function serveFeeds(
  { routes, config, db }: Core,
  { catalog: { productIndex }, settings }: { catalog: Catalog; settings: ShopSettings },
): void {
  const origin = config.publicUrl;
  const open = { method: 'GET', access: 'public' } as const;

  routes.serveRaw(
    {
      ...open,
      path: '/api/search-engines/robots',
      summary: 'robots.txt',
      produces: 'text/plain; charset=utf-8',
    },
    () =>
      [
        'User-agent: *',
        ...CLOSED.map((path) => `Disallow: ${path}`),
        '',
        `Sitemap: ${origin}/sitemap.xml`,
        '',
      ].join('\n'),
  );

  routes.serveRaw(
    {
      ...open,
      path: '/api/search-engines/sitemap',
      summary: 'The sitemap, or past 50,000 URLs an index of its parts',
      query: z.object({ part: z.optional(wholeNumber(1, 50_000)) }),
      produces: XML,
    },
    ({ query: { part } }) => {
      const files = productIndex.derived('sitemap', () =>
        sitemapFiles(origin, pagesOf(productIndex)),
      );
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
    async () => {
      const { shop_name } = await settings.read(db);
      return productIndex.derived(`feed of ${shop_name}`, () =>
        merchantFeed(origin, shop_name, productIndex.featured()),
      );
    },
  );
}
