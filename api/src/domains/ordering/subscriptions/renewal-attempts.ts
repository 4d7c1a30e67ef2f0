import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { lockVariants } from '../../catalog';
import { refuseObstacle } from '../delivery/delivery-refusals';
import { lockOrder } from '../orders/order-store';
import type { OrderRow } from '../orders/order-tables';
import type { Priced } from './priced-subscription';
import { addDays, nextDate, REMINDER_DAYS, retryDate } from './renewal-schedule';
import type { SubscriptionContext } from './subscription-context';
import {
  chargeFailed,
  leftOut,
  noticesFor,
  sendSubscriptionEmail,
  started,
} from './subscription-emails';
import { noteStart } from './subscription-history';
import { priceNextOrder } from './subscription-pricing';
import { attemptedOrder, lockSubscription, saveSubscription } from './subscription-store';
import type { Attempt, SubscriptionRow } from './subscription-tables';
import { whyUndeliverable } from './subscription-validation';

// A subscription has at most one attempt at a time, and reads the outcome from the order itself.
// So it does not matter which process placed the order, or whether that process is still alive.

export const NO_FAILURES = { failures: 0, failure: null, retryOn: null };

export function nextPeriod(row: SubscriptionRow, today: string): Partial<SubscriptionRow> {
  return { ...NO_FAILURES, period: row.period + 1, dueOn: nextDate(row, today), attempt: null };
}

async function succeed(
  context: SubscriptionContext,
  tx: Db,
  before: SubscriptionRow,
  order: OrderRow,
) {
  const row = await saveSubscription(tx, before, {
    // After a late order, a date too near for its reminder would charge twice within days.
    ...nextPeriod(before, addDays(context.today(), REMINDER_DAYS - 1)),
    status: 'active',
    ...(order.paymentUrl && { cardPageId: order.paymentId }),
  });
  const notices = before.attempt?.notices ?? [];
  if (before.period === 0) {
    await noteStart(tx, row, dubaiDay(order.placedAt ?? context.clock.now()));
    await sendSubscriptionEmail(context, tx, row, started(row));
  }
  if (notices.length > 0)
    await sendSubscriptionEmail(context, tx, row, leftOut(row, notices, true));
  return row;
}

async function fail(
  context: SubscriptionContext,
  tx: Db,
  before: SubscriptionRow,
  order: OrderRow,
) {
  const { cancelReason: reason } = order;
  if (before.period === 0)
    return saveSubscription(tx, before, { attempt: null, status: 'cancelled' });
  if (before.attempt?.cause !== 'date') return saveSubscription(tx, before, { attempt: null });
  // Somebody chose to end this order, so it is not made again.
  if (reason === 'operator' || reason === 'shopper')
    return saveSubscription(tx, before, nextPeriod(before, context.today()));
  if (reason !== 'declined' && reason !== 'unauthenticated')
    return saveSubscription(tx, before, { attempt: null });
  return retryLater(context, tx, before, { reason, total: order.total });
}

/** The period's order could not be paid for. It is tried again, until the subscription pauses. */
export async function retryLater(
  context: SubscriptionContext,
  tx: Db,
  before: SubscriptionRow,
  { reason, total }: { reason: NonNullable<SubscriptionRow['failure']>; total: number },
): Promise<SubscriptionRow> {
  const failures = before.failures + 1;
  const retryOn = retryDate(failures, context.today());
  const status = retryOn ? 'active' : 'paused';
  const row = await saveSubscription(tx, before, {
    attempt: null,
    failures,
    failure: reason,
    retryOn,
    status,
  });
  await sendSubscriptionEmail(context, tx, row, chargeFailed(row, total));
  return row;
}

async function takeOutcome(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
  order: OrderRow | null,
): Promise<SubscriptionRow> {
  if (!order || order.status === 'pending_payment') return row;
  return (order.placedAt ? succeed : fail)(context, tx, row, order);
}

/** Locks a subscription and brings it up to date with its attempt. Every change starts here. */
export async function lockCurrent(
  context: SubscriptionContext,
  tx: Db,
  id: number,
): Promise<SubscriptionRow> {
  const row = await lockSubscription(tx, id);
  return takeOutcome(context, tx, row, await attemptedOrder(tx, row));
}

/** Ends an attempt that still waits. Money that arrives for it after all is refunded. */
export async function dropAttempt(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
): Promise<SubscriptionRow> {
  const stale = await attemptedOrder(tx, row);
  if (!stale) return row;
  const order = await lockOrder(tx, stale);
  const isWaiting = order.status === 'pending_payment';
  return takeOutcome(
    context,
    tx,
    row,
    isWaiting ? await context.orders.cancel(tx, order, 'replaced') : order,
  );
}

/** Locked before they are read, so that the prices that are checked are the ones charged. */
export async function lockAndPrice(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
): Promise<Priced> {
  await lockVariants(
    tx,
    row.items.map((item) => item.variantId),
  );
  return priceNextOrder(context, tx, row);
}

/** Makes the period's order. One that is paid in cash is placed, and the period over, at once. */
export async function beginAttempt(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
  priced: Priced,
  {
    cause,
    onPage = false,
    language = row.language,
    source,
  }: { cause: Attempt['cause']; onPage?: boolean; language?: Locale; source?: OrderRow['source'] },
): Promise<SubscriptionRow> {
  refuseObstacle(await whyUndeliverable(context, tx, row));
  const customer = await context.customers.read(tx, row.customerId);
  const { firstName, lastName, phoneNumber } = row.recipient ?? customer;
  const { fee, total, vat } = priced.delivery[row.deliveryMethod];
  const order = await context.orders.create(tx, {
    subscriptionId: row.id,
    subscriptionPeriod: row.period,
    offSession: row.provider !== PROVIDER.cash && !onPage,
    cartUuid: null,
    fingerprint: row.fingerprint,
    customerId: customer.id,
    firstName,
    lastName,
    phoneNumber,
    email: customer.email,
    deliveryMethod: row.deliveryMethod,
    address: row.address,
    lines: priced.lines.map(({ available, shortUnits, ...line }) => line),
    couponCode: null,
    subtotal: priced.subtotal,
    discount: priced.discount,
    deliveryFee: fee,
    total,
    vat,
    provider: row.provider,
    language,
    source,
  });
  const notices = noticesFor(context, row, priced);
  const attempt = { reference: order.reference, cause, notices };
  return takeOutcome(context, tx, await saveSubscription(tx, row, { attempt }), order);
}
