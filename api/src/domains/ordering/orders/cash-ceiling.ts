import { and, eq, inArray, or, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import type { Wording } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import type { ShopSettings } from '../../../core/shop-settings';
import type { Buyer } from '../payments-port';
import { orders } from './order-tables';

export const isCashDue = and(
  eq(orders.provider, PROVIDER.cash),
  eq(orders.paymentStatus, 'unpaid'),
  inArray(orders.status, ['placed', 'packed', 'dispatched', 'ready_for_pickup']),
);

/** One mailbox has many addresses: any `+tag`, and at Gmail any dots. */
export function mailboxOf(email: SQLWrapper): SQL<string> {
  const name = sql`split_part(split_part(lower(${email}), '@', 1), '+', 1)`;
  const domain = sql`split_part(lower(${email}), '@', 2)`;
  return sql<string>`case when ${domain} in ('gmail.com', 'googlemail.com')
    then replace(${name}, '.', '') || '@gmail.com' else ${name} || '@' || ${domain} end`;
}

/** Cash holds stock for nothing, so it has a ceiling. Without a buyer, only the order's own is checked. */
export async function whyNoCash(
  db: Db,
  settings: ShopSettings,
  { total, buyer }: { total: number; buyer: Buyer | null },
): Promise<Wording | null> {
  if (total === 0) return null;
  const ceiling = toFils((await settings.read(db)).cod_max_total);
  if (ceiling === 0) return msg('Cash on Delivery is not offered by this shop');
  if (total > ceiling)
    return (t) =>
      t('Cash on Delivery is for orders of up to {amount}. Please choose another way to pay', {
        amount: formatAed(ceiling, t.locale),
      });
  if (!buyer) return null;

  const sumWhere = (isTheirs: SQL) =>
    sql`coalesce(sum(${orders.total}) filter (where ${isTheirs}), 0)`;
  const sameMailbox = eq(mailboxOf(orders.email), mailboxOf(sql`${buyer.email}::text`));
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
