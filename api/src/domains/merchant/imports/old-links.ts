import { eq, or } from 'drizzle-orm';
import * as z from 'zod/mini';
import { productPath } from '@afiya/contracts/catalog/paths';
import { localePath } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../../core/core';
import { productSummaries, slugify } from '../../catalog';

/** The catalogue's release asks the shell to forward Shopify's `/products/{handle}` here. */
export function serveOldLinks({ db, routes }: Core): void {
  routes.serveRaw(
    {
      method: 'GET',
      path: '/api/old-links/products/:handle',
      summary: "A permanent redirect from a product's Shopify address to its page",
      access: 'public',
      params: z.object({ handle: z.string() }),
      produces: 'text/plain; charset=utf-8',
    },
    async ({ params, request, reply, locale }) => {
      const handle = params.handle.normalize('NFC').toLowerCase();
      const sourceKey = `shopify:${handle}`;
      const named = or(
        eq(productSummaries.sourceKey, sourceKey),
        eq(productSummaries.slug, slugify(handle)),
      );
      const found = await db
        .select({
          slug: productSummaries.slug,
          sourceKey: productSummaries.sourceKey,
          isLive: productSummaries.isLive,
        })
        .from(productSummaries)
        .where(named);
      const product = found.find((each) => each.sourceKey === sourceKey) ?? found[0];
      const isLive = product?.isLive === true;
      // Campaign tags go along. Shopify's variant numbers mean nothing here.
      const { searchParams } = new URL(request.url, 'http://shop');
      searchParams.delete('variant');
      searchParams.delete('locale');
      const query = searchParams.size > 0 ? `?${searchParams}` : '';
      // An unknown one may yet be imported, so its way to the shop's "not found" is not for good.
      const location = localePath(locale, productPath(isLive ? product.slug : handle)) + query;
      reply.status(isLive ? 301 : 302).header('location', location);
      if (isLive) reply.header('cache-control', 'public, max-age=3600');
      return `See ${location}`;
    },
  );
}
