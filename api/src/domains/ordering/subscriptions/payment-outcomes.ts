import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import { lockCurrent, NO_FAILURES } from './renewal-attempts';
import type { SubscriptionContext } from './subscription-context';
import { attemptedOrder, saveSubscription } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';

// Except for `payWith`, these call the provider, and so run outside any transaction.

/** A new way to pay starts afresh: an order that is overdue is tried at the next sweep. */
export async function payWith(
  { payments }: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
  card: SubscriptionRow['card'],
): Promise<SubscriptionRow> {
  if (row.card && row.card.methodId !== card?.methodId) await payments.cards.forget(tx, row.card);
  const provider = (card && payments.cards.provider) ?? PROVIDER.cash;
  // A pause that failed charges caused ends with them. The shopper's own pause stays.
  const status = row.status === 'paused' && row.failure ? 'active' : row.status;
  return saveSubscription(tx, row, { ...NO_FAILURES, status, provider, card, cardPageId: null });
}

async function collectCard(
  context: SubscriptionContext,
  stale: SubscriptionRow,
): Promise<SubscriptionRow> {
  if (!stale.cardPageId) return stale;
  const card = await context.payments.cards.savedBy(stale.cardPageId);
  if (card === 'pending') return stale;
  return context.db.transaction(async (tx) => {
    const row = await lockCurrent(context, tx, stale.id);
    if (row.cardPageId !== stale.cardPageId) return row;
    if (card && row.status !== 'cancelled') return payWith(context, tx, row, card);
    if (card) await context.payments.cards.forget(tx, card);
    return saveSubscription(tx, row, { cardPageId: null });
  });
}

/** Takes in the outcome of its attempt, and any card that was saved on the provider's page. */
export async function applyPaymentOutcome(
  context: SubscriptionContext,
  row: SubscriptionRow,
): Promise<SubscriptionRow> {
  const current = row.attempt
    ? await context.db.transaction((tx) => lockCurrent(context, tx, row.id))
    : row;
  return collectCard(context, current);
}

/** Before a change: the attempt may have been paid without the news arriving. */
export async function reconcileAttempt(
  context: SubscriptionContext,
  row: SubscriptionRow,
): Promise<SubscriptionRow> {
  const order = await attemptedOrder(context.db, row);
  if (order?.status === 'pending_payment' && order.paymentId)
    await context.payments.reconcile(order);
  return applyPaymentOutcome(context, row);
}

/** Charges the saved card for the attempt, or opens the provider's page for it. */
export async function collectPayment(
  context: SubscriptionContext,
  row: SubscriptionRow,
): Promise<{ row: SubscriptionRow; url?: string }> {
  const order = await attemptedOrder(context.db, row);
  if (order?.status === 'pending_payment' && !order.offSession) {
    const { status, paymentUrl } = await context.payments.start(order);
    if (status === 'pending_payment' && paymentUrl) return { row, url: paymentUrl };
  } else if (order?.status === 'pending_payment') {
    await context.payments.cards.charge(order, row.card);
  }
  return { row: await applyPaymentOutcome(context, row) };
}
