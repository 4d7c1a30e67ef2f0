import type { Subscription, SubscriptionQuote } from '@afiya/contracts/cart-checkout/subscription';
import { fromFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { Translator } from '../../../core/language/translator';
import { viewItem } from '../../catalog';
import { viewNotices } from '../carts/notices';
import { orders as orderTable, type OrderRow } from '../orders/order-tables';
import { viewAddress } from '../orders/order-view';
import { currentAnnouncement } from './announced-prices';
import type { Priced } from './priced-subscription';
import { datesAfterFirst, nextThreeDates } from './renewal-schedule';
import type { SubscriptionContext } from './subscription-context';
import { paymentProblemText } from './subscription-emails';
import { priceNextOrder } from './subscription-pricing';
import { viewRecipient } from './subscription-recipient';
import { attemptedOrder } from './subscription-store';
import type { Item, SubscriptionRow } from './subscription-tables';

type Prices = Pick<
  SubscriptionQuote,
  'items' | 'discount_percent' | 'subtotal' | 'discount' | 'notices'
>;

const STATUS_LABELS: Record<SubscriptionRow['status'], string> = {
  pending_payment: msg('Awaiting payment'),
  active: msg('Active'),
  paused: msg('Paused'),
  cancelled: msg('Cancelled'),
};

const NOT_CHARGED = { buyOneGetOne: false, discount: 0, total: 0, vat: 0 };

/** Quantities are the ones asked for, and totals are for what can be had. */
export function viewPrices(items: Item[], priced: Priced, t: Translator): Prices {
  return {
    items: items.map((item) => {
      const line = priced.lines.find(({ variantId }) => variantId === item.variantId);
      const view = viewItem(line ?? { ...item, ...NOT_CHARGED }, t.locale);
      return { ...view, quantity: item.quantity, available: Boolean(line) };
    }),
    discount_percent: priced.percent,
    subtotal: fromFils(priced.subtotal),
    discount: fromFils(priced.discount),
    notices: viewNotices(priced.notices, t),
  };
}

function waitingFor(
  row: SubscriptionRow,
  order: OrderRow | null,
  t: Translator,
): Subscription['waiting_for'] {
  const payable = { retry_on: row.retryOn, can_pay: !order?.offSession };
  if (row.status === 'pending_payment')
    return {
      ...payable,
      code: 'first_payment',
      message: t('We are waiting for your first payment.'),
    };
  if (row.failure === 'cash_limit' || row.failure === 'no_delivery')
    return { ...payable, can_pay: false, code: row.failure, message: paymentProblemText(row, t) };
  if (row.failure && !order?.offSession) {
    const retry = row.failure === 'unauthenticated' ? 'authentication' : 'retry';
    return {
      ...payable,
      code: row.retryOn ? retry : 'new_card',
      message: paymentProblemText(row, t),
    };
  }
  return (
    order && {
      ...payable,
      code: 'payment',
      message: t('We are waiting for the payment for your order.'),
    }
  );
}

/** A pause that failed charges caused ends with a new way to pay. The shopper's own does not. */
const isDue = ({ status, failure, dueOn }: SubscriptionRow, today: string): boolean =>
  dueOn <= today && (status === 'active' || (status === 'paused' && failure !== null));

export async function viewSubscription(
  context: SubscriptionContext,
  t: Translator,
  row: SubscriptionRow,
  { db = context.db, withOrders = true } = {},
): Promise<Subscription> {
  const order = await attemptedOrder(db, row);
  const held = order?.status === 'pending_payment' ? order.lines : [];
  const priced = await priceNextOrder(context, db, row, held);
  const { fee, total, vat } =
    priced.lines.length > 0 ? priced.delivery[row.deliveryMethod] : { fee: 0, total: 0, vat: 0 };
  const today = context.today();
  const dates =
    row.status === 'active'
      ? nextThreeDates(row, today)
      : row.status === 'pending_payment'
        ? datesAfterFirst(row, today)
        : [];
  const payment = context.payments.describe(row.provider);
  const wasPlaced = and(
    eq(orderTable.customerId, row.customerId),
    eq(orderTable.subscriptionId, row.id),
    isNotNull(orderTable.placedAt),
  );
  return {
    id: row.id,
    status: row.status,
    status_label: t(STATUS_LABELS[row.status]),
    language: row.language,
    next_order_on: dates[0] ?? null,
    next_dates: dates,
    interval_months: row.intervalMonths,
    created_at: row.createdAt.toISOString(),
    ...viewPrices(row.items, priced, t),
    delivery_fee: fromFils(fee),
    total: fromFils(total),
    vat: fromFils(vat),
    is_price_held: currentAnnouncement(row, today) !== null,
    is_due: !order && priced.lines.length > 0 && isDue(row, today),
    customer: await viewRecipient(context, db, row),
    delivery_method: row.deliveryMethod,
    address: viewAddress(row.address, t),
    payment_provider: row.provider,
    payment_kind: payment?.kind,
    payment_label: payment && t(payment.label),
    card: row.card && { brand: row.card.brand, last4: row.card.last4 },
    waiting_for: waitingFor(row, order, t),
    orders: withOrders ? (await context.orders.list(db, wasPlaced, t, {})).data : [],
  };
}
