import { advanceReturn, startReturn } from '@afiya/contracts/backoffice/returns';
import { requestReturn } from '@afiya/contracts/cart-checkout/order';
import type { ReturnStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import { actorName } from '../../../core/http/access';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import type { Wording } from '../../../core/language/translator';
import { nameOf } from '../../catalog';
import { readKnownBatches } from '../batches/batch-orders';
import { namedUnits, requireLine } from '../orders/named-lines';
import { lockOrder, lockOwnSale, saveOrder, withActivity } from '../orders/order-store';
import type { OrderRow, RefundedLine, ReturnCase } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import { ownOrder } from '../orders/own-order';
import { sendReturnEmail } from './return-emails';
import { returnOffer } from './return-offer';
import { takeStep } from './return-steps';
import { isOpenReturn, lastReturnDay, returnableUnits } from './return-units';

const MOST_RETURNS = 20;

function refuseUnreturnable(order: OrderRow, lines: RefundedLine[]): void {
  if (order.returns.length >= MOST_RETURNS)
    throw new Refusal(
      409,
      'too_many_returns',
      msg('This order can take no more returns. Please contact us'),
    );
  for (const { variantId, quantity } of lines) {
    const line = requireLine(order, variantId);
    const most = returnableUnits(order, line);
    if (quantity <= most) continue;
    const wording: Wording = (t) => {
      const name = nameOf(line, t.locale);
      return most > 0
        ? t('Only {most} of {name} can still be returned', { most, name })
        : t('{name} has been returned or refunded, or is being returned', { name });
    };
    throw invalidField('lines', wording, 'not_returnable');
  }
}

export function serveReturns({ routes, clock }: Core, { orders }: { orders: Orders }): void {
  const { mailer, answer, refresh } = orders;

  async function save(
    tx: Db,
    before: OrderRow,
    one: ReturnCase,
    entry: { by: string; detail: string },
  ): Promise<OrderRow> {
    const returns = before.returns.toSpliced(one.id - 1, 1, one);
    const order = await saveOrder(tx, before, {
      returns,
      hasOpenReturn: returns.some(isOpenReturn),
      ...withActivity(before, clock.now(), {
        ...entry,
        kind: 'return',
        title: `Return ${one.id} ${one.status}`,
      }),
    });
    // A refund has an e-mail of its own, which waits until the money has gone.
    if (!one.refunded) await sendReturnEmail(tx, mailer, order, one);
    return order;
  }

  function open(
    tx: Db,
    order: OrderRow,
    { lines: named, reason }: { lines: Parameters<typeof namedUnits>[1]; reason: string },
    status: ReturnStatus,
    by: string,
  ): Promise<OrderRow> {
    if (order.status !== 'delivered')
      throw new Refusal(
        409,
        'not_delivered',
        msg('Items can be returned once the order is delivered'),
      );
    const lines = namedUnits(order, named);
    refuseUnreturnable(order, lines);
    const one = {
      id: order.returns.length + 1,
      status,
      requestedAt: clock.now().toISOString(),
      lines,
      reason,
      reply: '',
    };
    return save(tx, order, one, { by, detail: reason });
  }

  routes.serveInTransaction(requestReturn, async ({ tx, params, body, customerId, t }) => {
    const order = await lockOrder(tx, await ownOrder(tx, params.reference, customerId, body.token));
    if (order.formerNumber)
      throw new Refusal(
        409,
        'imported_order',
        msg('This order can take no more returns. Please contact us'),
      );
    const window = await orders.returnWindow(tx);
    const until = lastReturnDay(order, window.days);
    const offer = returnOffer(order, window, await readKnownBatches(tx, [order], window.now));
    const isOffered = () =>
      namedUnits(order, body.lines).every(
        ({ variantId, quantity }) =>
          quantity <= (offer?.quantities[order.lines.indexOf(requireLine(order, variantId))] ?? 0),
      );
    if (order.status === 'delivered' && dubaiDay(window.now) > until && !isOffered())
      throw new Refusal(
        409,
        'return_window_closed',
        t('Returns of this order closed on {date}. If something is faulty, please contact us', {
          date: formatDate(until, t.locale),
        }),
      );
    return {
      data: await orders.view(tx, await open(tx, order, body, 'requested', 'the shopper'), t),
    };
  });

  routes.serveInTransaction(
    startReturn,
    async ({ tx, params, body, identity, logAs }) => {
      const order = await lockOwnSale(tx, params.reference);
      logAs(`Started a return of order ${order.reference}`);
      return answer(tx, await open(tx, order, body, 'approved', actorName(identity)), identity);
    },
    { refresh },
  );

  routes.serveInTransaction(
    advanceReturn,
    async ({ tx, params, body, identity, logAs }) => {
      const before = await lockOwnSale(tx, params.reference);
      const one = before.returns[params.id - 1];
      if (!one) throw notFound('This order has no such return');
      const by = actorName(identity);
      const { order, changes, detail } = await takeStep(
        { tx, orders, order: before, one, by, now: clock.now() },
        body,
      );
      logAs(`Marked return ${one.id} of order ${order.reference} as ${changes.status}`);
      return answer(tx, await save(tx, order, { ...one, ...changes }, { by, detail }), identity);
    },
    { refresh },
  );
}
