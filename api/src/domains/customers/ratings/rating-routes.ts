import { eq, lt } from 'drizzle-orm';
import { listRateable, rateProduct, type Rateable } from '@afiya/contracts/account/ratings';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import { DAY, later } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import type { Mail } from '../../../core/mail/mail';
import { randomToken, sha256 } from '../../../core/secrets';
import { labelsIn, refreshRatings, type Catalog } from '../../catalog';
import type { OrderLine, Orders } from '../../ordering';
import type { Accounts } from '../accounts/accounts';
import { publishedRatings } from './published-ratings';
import { readPurchases } from './purchases';
import { ratingsHolder } from './rating-ownership';
import { ratingLinks, ratings } from './rating-tables';
import { serveModeration } from './review-moderation';

const LINK_DAYS = 90;

interface Uses {
  accounts: Accounts;
  catalog: Catalog;
  mail: Mail;
  orders: Orders;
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

export function serveRatings(core: Core, { accounts, catalog, mail, orders }: Uses): void {
  const { routes, db, clock, changes } = core;
  const isOnSale = (productId: number): boolean =>
    catalog.productIndex.byId(productId) !== undefined;
  catalog.useRatings(publishedRatings(db));
  accounts.addDataHolder(ratingsHolder(changes));
  serveModeration(core);

  routes.serve(listRateable, async ({ query, customerId, locale }) => {
    const { buyer, products } = await readPurchases(db, clock.now(), customerId, query.token);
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
    async ({ body: { token, product_id: productId, stars, text }, customerId, locale }) => {
      const { buyer, products } = await readPurchases(db, clock.now(), customerId, token);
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
          .onConflictDoUpdate({ target: [ratings.productId, ratings.buyer], set: rating });
        await refreshRatings(tx, changes, [productId]);
      });
      return { data: view(bought.line, locale, rating) };
    },
  );

  orders.on('delivered', async (tx, order) => {
    if (order.awaitsErasure || !order.email) return;
    const token = randomToken();
    await tx.insert(ratingLinks).values({
      tokenHash: sha256(token),
      orderReference: order.reference,
      expiresAt: later(clock.now(), LINK_DAYS * DAY),
    });
    const t = core.languages.of(order.language);
    await mail.send(tx, {
      to: order.email,
      locale: t.locale,
      subject: t('How was your order {reference}?', { reference: order.reference }),
      heading: t('Tell us what you think'),
      blocks: [
        t('Once you have tried them, a rating helps the next shopper choose.'),
        {
          title: t('In your order'),
          lines: [
            ...new Set(
              order.lines
                .filter(({ wasLeftOut }) => !wasLeftOut)
                .map((line) => labelsIn(t.locale, line).productName),
            ),
          ],
        },
        {
          button: t('Rate your products'),
          url: core.config.publicUrl + localePath(t.locale, `/rate?token=${token}`),
        },
        t('The link works for {days, plural, other {# days}}, without signing in.', {
          days: LINK_DAYS,
        }),
      ],
    });
  });

  const forgetLapsed = async () =>
    void (await db.delete(ratingLinks).where(lt(ratingLinks.expiresAt, clock.now())));
  core.jobs.sweep('forget-rating-links', forgetLapsed, '11 0 * * *');
}
