import { eq, lt } from 'drizzle-orm';
import { requestStockAlert } from '@afiya/contracts/account/wishlist';
import { productPath } from '@afiya/contracts/catalog/paths';
import type { Core } from '../../../core/core';
import { DAY, later } from '../../../core/dubai-time';
import { notFound, Refusal } from '../../../core/http/refusal';
import type { Mail } from '../../../core/mail/mail';
import { spendRateLimit } from '../../../core/rate-limits/rate-limits';
import { nameOf, onCatalogChanged, orderableVariants, readOffers } from '../../catalog';
import type { Accounts } from '../accounts/accounts';
import { alertsHolder } from './alert-ownership';
import { stockAlerts } from './wishlist-tables';

const KEPT_FOR_DAYS = 180;
const VARIANTS_AT_ONCE = 50;

export function serveStockAlerts(
  core: Core,
  { accounts, mail }: { accounts: Accounts; mail: Mail },
): void {
  const { routes, db, clock, config } = core;

  routes.serve(
    requestStockAlert,
    async ({ body: { email, product_variant_id: variantId }, customerId, request }) => {
      await spendRateLimit(core, 'stockAlert', { subject: email, address: request.ip });
      const offer = (await readOffers(db, [variantId])).get(variantId);
      if (!offer) throw notFound('Product not found');
      if ((offer.available ?? 1) > 0)
        throw new Refusal(409, 'in_stock', 'Good news: this is back in stock already');
      await db
        .insert(stockAlerts)
        .values({ variantId, email, customerId, createdAt: clock.now() })
        .onConflictDoNothing();
      return { message: `We will email ${email} once, when it is back` };
    },
  );

  async function sendDue(): Promise<void> {
    const due = await db
      .selectDistinct({ id: stockAlerts.variantId })
      .from(stockAlerts)
      .innerJoin(orderableVariants, eq(orderableVariants.id, stockAlerts.variantId))
      .limit(VARIANTS_AT_ONCE);
    for (const offer of (
      await readOffers(
        db,
        due.map(({ id }) => id),
      )
    ).values()) {
      const subject = `${nameOf(offer)} is back in stock`;
      const blocks = [
        'You asked us to tell you. This is the only email that we will send about it.',
        {
          button: 'See the product',
          url: config.publicUrl + productPath(offer.productSlug, offer.variantSlug),
        },
      ];
      // Whichever process deletes a row writes its e-mail, so there is one.
      await db.transaction(async (tx) => {
        const waiting = await tx
          .delete(stockAlerts)
          .where(eq(stockAlerts.variantId, offer.variantId))
          .returning();
        for (const { email } of waiting)
          await mail.send(tx, { to: email, subject, heading: subject, blocks });
      });
    }
  }

  onCatalogChanged(core.changes, sendDue);
  core.jobs.sweep('send-stock-alerts', async () => {
    await db
      .delete(stockAlerts)
      .where(lt(stockAlerts.createdAt, later(clock.now(), -KEPT_FOR_DAYS * DAY)));
    await sendDue();
  });

  accounts.addDataHolder(alertsHolder);
}
