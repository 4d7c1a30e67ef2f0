import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { formatAed } from '../../../core/money/format-money';
import type { OrderMailer } from './order-mailer';
import { saveOrder, withActivity } from './order-store';
import type { OrderRow, TopUp } from './order-tables';
import { isCalledOff } from './order-transitions';
import type { Refunds } from './refunds';

/** The column with one more top-up, or with a new state of one that has its `id`. */
export function withTopUp(
  { topUps }: OrderRow,
  topUp: Omit<TopUp, 'id'> & { id?: number },
): Pick<OrderRow, 'topUps'> {
  const { id = topUps.length + 2 } = topUp;
  return { topUps: topUps.toSpliced(id - 2, 1, { ...topUp, id }) };
}

/** A payment link has been paid. What the order no longer needs of it goes straight back. */
export async function receiveTopUp(
  tx: Db,
  { refunds, mailer }: { refunds: Refunds; mailer: OrderMailer },
  before: OrderRow,
  topUp: TopUp,
  now: Date,
): Promise<OrderRow> {
  const needed = isCalledOff(before) ? 0 : Math.min(before.balance, topUp.amount);
  const order = await saveOrder(tx, before, {
    ...withTopUp(before, { ...topUp, state: 'paid' }),
    ...withActivity(before, now, {
      kind: 'payment',
      by: 'the shopper',
      title: `Paid ${formatAed(topUp.amount)} through the link`,
    }),
    balance: before.balance - needed,
  });
  if (needed > 0)
    await mailer.send(tx, order, (t, named) => ({
      subject: t('Your payment for order {reference}', named),
      heading: t('We have received {amount}', { amount: formatAed(needed, t.locale) }),
      opening: t('Thank you. It pays for the change to order {reference}.', named),
      // With nothing left to pay it would name the order's own payment, which may be a lender's.
      blocks: order.balance > 0 ? [mailer.payment(order, t)] : [],
    }));
  if (needed === topUp.amount) return order;
  return refunds.request(tx, order, {
    key: `top-up-${topUp.id}`,
    amount: topUp.amount - needed,
    reason: msg('You paid more than the order now costs'),
    topUpId: topUp.id,
    isSurplus: true,
  });
}
