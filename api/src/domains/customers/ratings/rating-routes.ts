import { listRateable, rateProduct, type Rateable } from '@afiya/contracts/account/ratings';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { eq, lt } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { Refusal } from '../../../core/http/refusal';
import type { Mail } from '../../../core/mail/mail';
import type { ShopSettings } from '../../../core/shop-settings';
import { labelsIn, refreshRatings, type Catalog } from '../../catalog';
import type { OrderLine, Orders } from '../../ordering';
import type { Accounts } from '../accounts/accounts';
import { publishedRatings } from './published-ratings';
import { readPurchases } from './purchases';
import { ratingsHolder } from './rating-ownership';
import { ratingLinks, ratings } from './rating-tables';
import { serveModeration } from './review-moderation';
import { sendReviewRequests } from './review-requests';

interface Uses {
  accounts: Accounts;
  catalog: Catalog;
  mail: Mail;
  orders: Orders;
  settings: ShopSettings;
}

function view(
  bought: OrderLine,
  locale: Locale,
  rating?: { stars: number; text: string },
): Rateable {
  const line = labelsIn(locale, bought);
  return {
    product: {
      id: line.productId,
      name: line.productName,
      slug: line.productSlug,
      brand_name: line.brandName,
      image_url: line.imageUrl,
    },
    rating: rating ? { stars: rating.stars, text: rating.text } : null,
  };
}

export function serveRatings(
  core: Core,
  { accounts, catalog, mail, orders, settings }: Uses,
): void {
  const { routes, db, clock, changes } = core;
  const isOnSale = (productId: number): boolean =>
    catalog.productIndex.byId(productId) !== undefined;
  catalog.useRatings(publishedRatings(db));
  accounts.addDataHolder(ratingsHolder(changes));
  serveModeration(core);
  sendReviewRequests({ core, mail, settings }, { orders, isOnSale });

  routes.serve(listRateable, async ({ query, customerId, locale }) => {
    const { buyer, products } = await readPurchases(db, clock.now(), customerId, query);
    const given = new Map(
      (await db.select().from(ratings).where(eq(ratings.buyer, buyer))).map((row) => [
        row.productId,
        row,
      ]),
    );
    return {
      data: [...products]
        .filter(([id]) => isOnSale(id))
        .map(([id, { line }]) => view(line, locale, given.get(id))),
    };
  });

  routes.serve(
    rateProduct,
    async ({ body: { token, order, product_id: productId, stars, text }, customerId, locale }) => {
      const { buyer, products } = await readPurchases(db, clock.now(), customerId, {
        token,
        order,
      });
      const bought = products.get(productId);
      if (!bought || !isOnSale(productId))
        throw new Refusal(
          403,
          'not_delivered',
          msg('You can rate a product once it has been delivered to you'),
        );
      const rating = { stars, text: text ?? '', author: bought.author, ratedAt: clock.now() };
      await db.transaction(async (tx) => {
        await tx
          .insert(ratings)
          .values({ productId, buyer, ...rating })
          .onConflictDoUpdate({
            target: [ratings.productId, ratings.buyer],
            set: { ...rating, isVerified: true, importedAs: null },
          });
        await refreshRatings(tx, changes, [productId]);
      });
      return { data: view(bought.line, locale, rating) };
    },
  );

  const forgetLapsed = async () =>
    void (await db.delete(ratingLinks).where(lt(ratingLinks.expiresAt, clock.now())));
  core.jobs.sweep('forget-rating-links', forgetLapsed, '11 0 * * *');
}
