import { PROVIDER, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { Wording } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import type { ShopSettings } from '../../../core/shop-settings';
import { isCashBlocked } from '../cash/cash-blocks';
import type { Buyer } from '../payments-port';
import { hasMailbox } from './mailbox';
import { orders } from './order-tables';

export const isCashDue = and(
  eq(orders.provider, PROVIDER.cash),
  eq(orders.paymentStatus, 'unpaid'),
  inArray(orders.status, ['placed', 'packed', 'dispatched', 'ready_for_pickup', 'delivery_failed']),
);

/** Cash holds stock for nothing, so it has a ceiling, places and blocks. Without a buyer, only the order is checked. */
export async function whyNoCash(
  db: Db,
  settings: ShopSettings,
  { total, buyer, emirate }: { total: number; buyer: Buyer | null; emirate?: Emirate },
): Promise<Wording | null> {
  if (total === 0) return null;
  const shop = await settings.read(db);
  const ceiling = toFils(shop.cod_max_total);
  if (ceiling === 0) return msg('Cash on Delivery is not offered by this shop');
  if (emirate && shop.cod_excluded_emirates.split(',').some((name) => name.trim() === emirate))
    return (t) =>
      t('Cash on Delivery is not offered in {emirate}. Please choose another way to pay', {
        emirate: t(emirate),
      });
  if (total > ceiling)
    return (t) =>
      t('Cash on Delivery is for orders of up to {amount}. Please choose another way to pay', {
        amount: formatAed(ceiling, t.locale),
      });
  if (!buyer) return null;
  if (await isCashBlocked(db, buyer))
    return msg(
      'Cash on Delivery is not available for this order. Please choose another way to pay',
    );

  const sumWhere = (isTheirs: SQL) =>
    sql`coalesce(sum(${orders.total}) filter (where ${isTheirs}), 0)`;
  const sameMailbox = hasMailbox(orders.email, buyer.email);
  const samePhone = eq(orders.phoneNumber, buyer.phone);
  const [due] = await db
    .select({
      most: sql`greatest(${sumWhere(sameMailbox)}, ${sumWhere(samePhone)})`.mapWith(Number),
    })
    .from(orders)
    .where(and(isCashDue, or(sameMailbox, samePhone)));
  return (due?.most ?? 0) + total > 2 * ceiling
    ? (t) =>
        t(
          'Cash on Delivery is for up to {amount} of undelivered orders at a time. Please choose another way to pay',
          { amount: formatAed(2 * ceiling, t.locale) },
        )
    : null;
}

/** Cash orders wait for each other, so that two at once cannot both fit under one ceiling. */
export async function lockCashOrders(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('afiya cash orders'))`);
}
