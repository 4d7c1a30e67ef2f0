import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { and, eq, gt, isNotNull, lte, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { currentAnnouncement } from './announced-prices';
import { applyPaymentOutcome, collectPayment } from './payment-outcomes';
import {
  beginAttempt,
  lockAndPrice,
  lockCurrent,
  nextPeriod,
  retryLater,
} from './renewal-attempts';
import { addDays, REMINDER_DAYS } from './renewal-schedule';
import type { SubscriptionContext } from './subscription-context';
import { leftOut, noticesFor, reminder, sendSubscriptionEmail } from './subscription-emails';
import { announcementOf, priceNextOrder } from './subscription-pricing';
import { attemptedOrder, saveSubscription } from './subscription-store';
import { subscriptions, type SubscriptionRow } from './subscription-tables';
import { whyUndeliverable } from './subscription-validation';

const SWEEP_LANES = 4;

async function doWhatIsDue(
  context: SubscriptionContext,
  tx: Db,
  id: number,
): Promise<SubscriptionRow> {
  const today = context.today();
  const row = await lockCurrent(context, tx, id);
  if (row.status !== 'active' || row.attempt) return row;

  if (row.dueOn > today) {
    if (row.dueOn > addDays(today, REMINDER_DAYS) || row.remindedOf === row.dueOn) return row;
    const priced = await priceNextOrder(context, tx, row);
    const announced = await announcementOf(context, tx, row, priced);
    const obstacle = await whyUndeliverable(context, tx, row);
    await sendSubscriptionEmail(context, tx, row, reminder(row, priced, announced, obstacle));
    return saveSubscription(tx, row, { remindedOf: row.dueOn, announced });
  }

  const awaitsCard = row.provider !== PROVIDER.cash && !row.card && row.cardPageId;
  if (awaitsCard || (row.retryOn ?? today) > today) return row;
  const priced = await lockAndPrice(context, tx, row);
  if (priced.lines.length > 0) {
    // With no reminder, as after an outage, the e-mail about a failed charge names the price.
    const announced =
      currentAnnouncement(row, today) ?? (await announcementOf(context, tx, row, priced));
    const due = await saveSubscription(tx, row, { announced });
    const { total } = priced.delivery[row.deliveryMethod];
    if (await whyUndeliverable(context, tx, due))
      return retryLater(context, tx, due, { reason: 'no_delivery', total });
    return tx
      .transaction((attempt) => beginAttempt(context, attempt, due, priced, { cause: 'date' }))
      .catch((error: unknown) => {
        if (!(error instanceof Refusal && error.code === 'cash_limit')) throw error;
        return retryLater(context, tx, due, { reason: 'cash_limit', total });
      });
  }
  const skipped = await saveSubscription(tx, row, nextPeriod(row, today));
  const notices = noticesFor(context, row, priced);
  await sendSubscriptionEmail(context, tx, skipped, leftOut(skipped, notices, false));
  return skipped;
}

async function attendTo(context: SubscriptionContext, stale: SubscriptionRow): Promise<void> {
  if (stale.cardPageId) await applyPaymentOutcome(context, stale);
  const row = await context.db.transaction((tx) => doWhatIsDue(context, tx, stale.id));
  // An attempt on the provider's page is the shopper's to finish.
  const order = await attemptedOrder(context.db, row);
  if (order?.offSession) await collectPayment(context, row);
}

/** Reminds, renews, retries, and finishes whatever a process left half done. */
export async function sweepSubscriptions(context: SubscriptionContext): Promise<void> {
  const today = context.today();
  const { status, dueOn, retryOn, remindedOf, attempt, cardPageId } = subscriptions;
  const needsOrder = sql`coalesce(${retryOn}, ${dueOn}) <= ${today}`;
  const needsReminder = and(gt(dueOn, today), sql`${remindedOf} is distinct from ${dueOn}`);
  const isNear = and(eq(status, 'active'), lte(dueOn, addDays(today, REMINDER_DAYS)));
  const due = await context.db
    .select()
    .from(subscriptions)
    .where(
      or(isNotNull(attempt), isNotNull(cardPageId), and(isNear, or(needsOrder, needsReminder))),
    )
    .orderBy(dueOn, subscriptions.id);

  async function lane(): Promise<void> {
    for (let row = due.shift(); row; row = due.shift()) {
      const subscriptionId = row.id;
      await attendTo(context, row).catch((err: unknown) =>
        context.log.error({ err, subscriptionId }, 'A subscription could not be renewed'),
      );
    }
  }
  await Promise.all(Array.from({ length: SWEEP_LANES }, lane));
}
