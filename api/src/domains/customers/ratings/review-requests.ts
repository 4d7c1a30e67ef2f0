// The e-mail that asks for a review. It is marketing: off until the merchant turns it on, and only with consent.
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { localePath } from '@afiya/contracts/i18n/locale';
import { eq, lte } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { DAY, later } from '../../../core/dubai-time';
import { randomToken, sha256 } from '../../../core/secrets';
import { labelsIn } from '../../catalog';
import { findOrder, type OrderRow, type Orders } from '../../ordering';
import type { MarketingContext } from '../marketing/marketing-context';
import { sendMarketing } from '../marketing/marketing-mail';
import { purchasesOfOrder } from './purchases';
import { ratingLinks, ratings, reviewRequests } from './rating-tables';

const LINK_DAYS = 90;

export function sendReviewRequests(
  context: MarketingContext,
  { orders, isOnSale }: { orders: Orders; isOnSale(productId: number): boolean },
): void {
  const { core, settings } = context;
  const { db, clock } = core;

  async function ask(tx: Db, order: OrderRow): Promise<void> {
    const { buyer, products } = purchasesOfOrder(order);
    for (const { productId } of await tx.select().from(ratings).where(eq(ratings.buyer, buyer)))
      products.delete(productId);
    const unrated = [...products].filter(([id]) => isOnSale(id));
    if (unrated.length === 0) return;

    const token = randomToken();
    const t = core.languages.of(order.language);
    const wasSent = await sendMarketing(context, tx, {
      to: order.email,
      locale: t.locale,
      subject: t('How was your order {reference}?', { reference: order.reference }),
      heading: t('Tell us what you think'),
      blocks: [
        t('Once you have tried them, a rating helps the next shopper choose.'),
        {
          title: t('In your order'),
          lines: unrated.map(([, { line }]) => labelsIn(t.locale, line).productName),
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
    if (!wasSent) return;
    await tx.insert(ratingLinks).values({
      tokenHash: sha256(token),
      orderReference: order.reference,
      expiresAt: later(clock.now(), LINK_DAYS * DAY),
    });
  }

  /** Resolves with whether there was one that is due. */
  async function settleOne(tx: Db): Promise<boolean> {
    const shop = await settings.read(tx);
    const [due] = await tx
      .select()
      .from(reviewRequests)
      .where(lte(reviewRequests.deliveredAt, later(clock.now(), -shop.review_request_days * DAY)))
      .limit(1)
      .for('update', { skipLocked: true });
    if (!due) return false;
    await tx.delete(reviewRequests).where(eq(reviewRequests.orderReference, due.orderReference));
    const order = shop.review_requests ? await findOrder(tx, due.orderReference) : null;
    if (order?.email && !order.awaitsErasure && order.paymentStatus !== 'refunded')
      await ask(tx, order);
    return true;
  }

  orders.on('delivered', async (tx, { reference, email }) => {
    if (!email || !(await settings.read(tx)).review_requests) return;
    await tx
      .insert(reviewRequests)
      .values({ orderReference: reference, deliveredAt: clock.now() })
      .onConflictDoNothing();
  });

  core.jobs.sweep('send-review-requests', async (stopping) => {
    while (!stopping.aborted && (await db.transaction(settleOne))) await yieldToRequests();
  });
}
