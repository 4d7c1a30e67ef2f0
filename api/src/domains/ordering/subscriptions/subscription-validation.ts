import type { Address } from '@afiya/contracts/cart-checkout/address';
import { CARD_OR_CASH } from '@afiya/contracts/cart-checkout/subscription';
import {
  PROVIDER,
  type DeliveryMethod,
  type SubscriptionStatus,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { sentences } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import { nameOf } from '../../catalog';
import { whyNever, type Obstacle } from '../delivery/delivery-refusals';
import { whyNoCash } from '../orders/cash-ceiling';
import type { Priced } from './priced-subscription';
import type { SubscriptionContext } from './subscription-context';
import { priceNextOrder } from './subscription-pricing';
import type { SubscriptionRow } from './subscription-tables';

const STATUS_MESSAGES: Record<SubscriptionStatus, string> = {
  pending_payment: msg('This subscription is waiting for its first payment'),
  active: msg('This subscription is running'),
  paused: msg('This subscription is paused. Please resume it first'),
  cancelled: msg('This subscription has been cancelled'),
};

export function requireStatus({ status }: SubscriptionRow, ...allowed: SubscriptionStatus[]): void {
  if (!allowed.includes(status))
    throw new Refusal(409, 'invalid_transition', STATUS_MESSAGES[status]);
}

/** Whether the next order is no longer the one that the shopper saw. */
export const hasMoved = ({ dueOn }: SubscriptionRow, seen: string | null | undefined): boolean =>
  (seen ?? dueOn) !== dueOn;

export function checkDelivery(
  deliveryMethod: DeliveryMethod,
  address: Address | null | undefined,
): Pick<SubscriptionRow, 'deliveryMethod' | 'address'> {
  if (deliveryMethod === 'pickup') return { deliveryMethod, address: null };
  if (!address) throw invalidField('address', msg('Please enter your address'));
  return { deliveryMethod, address };
}

/** Why the shop's rules, as they now are, do not allow a subscription's delivery. */
export async function whyUndeliverable(
  { settings }: SubscriptionContext,
  db: Db,
  { deliveryMethod, address }: Pick<SubscriptionRow, 'deliveryMethod' | 'address'>,
): Promise<Obstacle | null> {
  return whyNever((await settings.read(db)).delivery_rules, deliveryMethod, address?.emirate);
}

/** Refuses goods that a subscription brings already, unless it is one that the shopper knows of. */
export function checkNotSubscribed(
  present: SubscriptionRow[],
  wanted: { product_variant_id: number }[],
  knownIds: number[],
): void {
  const same = present
    .filter(({ id, status }) => ['active', 'paused'].includes(status) && !knownIds.includes(id))
    .flatMap(({ items }) => items)
    .find(({ variantId }) => wanted.some((item) => item.product_variant_id === variantId));
  if (same)
    throw new Refusal(409, 'same_goods', (t) =>
      t('You already subscribe to {name}', { name: nameOf(same, t.locale) }),
    );
}

/** Refuses an order that the shopper asked for, unless it is the one that they were shown. */
export function checkOrder(
  { payments }: SubscriptionContext,
  row: SubscriptionRow,
  priced: Priced,
  expectedTotal?: number,
): void {
  // A first order is whole. A later one goes without what is sold out.
  if (priced.lines.length === 0 || (row.period === 0 && priced.notices.length > 0))
    throw new Refusal(
      409,
      'out_of_stock',
      sentences(...priced.notices.map(({ message }) => message)),
    );
  const { total } = priced.delivery[row.deliveryMethod];
  if (expectedTotal !== undefined && total !== toFils(expectedTotal))
    throw new Refusal(409, 'total_changed', (t) =>
      t('Your total is now {total}. Please check it and try again', {
        total: formatAed(total, t.locale),
      }),
    );
  const refusal = payments.whyNotOffered(row.provider, total);
  if (refusal) throw invalidField('payment_provider', refusal, 'provider_not_offered');
}

/** Refuses a change after which no order could be paid in cash. What else is undelivered counts on the day. */
export async function checkCashCeiling(
  context: SubscriptionContext,
  tx: Db,
  row: SubscriptionRow,
  field: string,
): Promise<void> {
  const priced = await priceNextOrder(context, tx, row);
  const total = priced.lines.length > 0 ? priced.delivery[row.deliveryMethod].total : 0;
  const refusal = await whyNoCash(tx, context.settings, {
    total,
    buyer: null,
    emirate: row.address?.emirate,
  });
  if (refusal) throw invalidField(field, refusal, 'cash_limit');
}

export function checkCardOrCash({ payments }: SubscriptionContext, provider: number): void {
  if (provider !== PROVIDER.cash && provider !== payments.cards.provider)
    throw invalidField('payment_provider', CARD_OR_CASH);
}
