import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import type { Translator } from '../../../core/language/translator';
import { trySpendRateLimit } from '../../../core/rate-limits/rate-limits';
import { reconcileAttempt } from './payment-outcomes';
import { dropAttempt, lockCurrent } from './renewal-attempts';
import type { SubscriptionContext } from './subscription-context';
import { attemptedOrder, findSubscription, noSuchSubscription } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';
import { viewSubscription } from './subscription-view';

export interface OwnerCall {
  params: { id: number };
  customerId: number;
  request: { ip: string };
  t: Translator;
}

/** Up to date, as far as the limit on asking the provider allows. The sweep does the rest. */
export async function refreshSubscription(
  context: SubscriptionContext,
  row: SubscriptionRow,
  address: string,
): Promise<SubscriptionRow> {
  if (!row.attempt && !row.cardPageId) return row;
  return (await trySpendRateLimit(context, 'paymentLook', {
    subject: `subscription ${row.id}`,
    address,
  }))
    ? reconcileAttempt(context, row)
    : context.db.transaction((tx) => lockCurrent(context, tx, row.id));
}

/** Somebody else's subscription is answered as one that does not exist. */
export async function readOwn(
  context: SubscriptionContext,
  call: OwnerCall,
): Promise<SubscriptionRow> {
  const row = await findSubscription(context.db, call.params.id);
  if (row?.customerId !== call.customerId) throw noSuchSubscription();
  return refreshSubscription(context, row, call.request.ip);
}

export async function changeOwn(
  context: SubscriptionContext,
  call: OwnerCall,
  change: (tx: Db, row: SubscriptionRow) => Promise<SubscriptionRow>,
): Promise<SubscriptionRow> {
  const { id } = await readOwn(context, call);
  return context.db.transaction(async (tx) => change(tx, await lockCurrent(context, tx, id)));
}

/** Clears the way for a change: an unpaid page is closed, and a charge under way is waited for. */
export async function withoutAttempt(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
): Promise<SubscriptionRow> {
  const busy = new Refusal(
    409,
    'order_under_way',
    msg('Your order is being placed. Please try again in a minute'),
  );
  if ((await attemptedOrder(tx, row))?.offSession) throw busy;
  const cleared = await dropAttempt(context, tx, row);
  if (cleared.period !== row.period) throw busy;
  return cleared;
}

export async function subscriptionResponse(
  context: SubscriptionContext,
  t: Translator,
  row: SubscriptionRow,
  url?: string,
): Promise<{ data: Subscription; redirect_url?: string }> {
  return { data: await viewSubscription(context, t, row), redirect_url: url };
}

export async function subscriptionResponseIn(
  context: SubscriptionContext,
  tx: Db,
  t: Translator,
  row: SubscriptionRow,
): Promise<{ data: Subscription }> {
  return { data: await viewSubscription(context, t, row, { db: tx }) };
}

/** A repeat's answer: the first one, with the subscription as it stands now. */
export async function replayedResponse<Answer extends { data: Subscription }>(
  context: SubscriptionContext,
  db: Db,
  t: Translator,
  first: Answer,
): Promise<Answer> {
  const row = await findSubscription(db, first.data.id);
  if (!row) throw noSuchSubscription();
  const order = await attemptedOrder(db, row);
  const url = (order?.status === 'pending_payment' && order.paymentUrl) || undefined;
  return { ...first, ...(await subscriptionResponseIn(context, db, t, row)), redirect_url: url };
}
