import {
  addOrderNote,
  getAnyOrder,
  listAllOrders,
  refundOrder,
  restockOrder,
} from '@afiya/contracts/backoffice/orders';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import { actorName } from '../../../core/http/access';
import { invalidField } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import { randomToken, sha256 } from '../../../core/secrets';
import { countUnits } from './line-units';
import { listOrders } from './list-orders';
import { namedUnits } from './named-lines';
import type { OrderLifecycle } from './order-lifecycle';
import { lockOrder, lockOwnSale, requireOrder, saveOrder, withActivity } from './order-store';
import type { OrderRow } from './order-tables';
import { refundsOf } from './refunds';
import { forReader, type StaffAnswers } from './staff-answers';
import type { ViewManaged } from './staff-order-view';
import { planRefund, planRestock } from './staff-refunds';

const MOST_NOTES = 200;

const REFUND_CONFLICT = {
  message:
    "Your earlier refund went through, so this different one was not made. Check the order's history before you refund more",
};

function restockedInWords(before: OrderRow, after: OrderRow): string {
  const count = countUnits(after, 'restocked') - countUnits(before, 'restocked');
  return `${count} ${count === 1 ? 'unit' : 'units'} back in stock`;
}

export function serveOperatorRoutes(
  { routes, db, clock }: Core,
  orders: OrderLifecycle & StaffAnswers & { viewManaged: ViewManaged },
): void {
  const { refund, saveUnits, viewManaged, answer, refresh } = orders;

  routes.serve(listAllOrders, async ({ query, identity }) => {
    const { rows, meta } = await listOrders(db, query);
    return { data: (await viewManaged(db, rows)).map((order) => forReader(order, identity)), meta };
  });

  routes.serve(getAnyOrder, async ({ params, identity }) =>
    answer(db, await requireOrder(db, params.reference), identity),
  );

  routes.serveInTransaction(
    addOrderNote,
    async ({ tx, params, body, identity, logAs }) => {
      const order = await lockOrder(tx, await requireOrder(tx, params.reference));
      if (order.activity.filter(({ kind }) => kind === 'note').length >= MOST_NOTES)
        throw invalidField('text', `An order can have ${MOST_NOTES} notes`);
      const note = {
        kind: 'note',
        title: 'Note',
        detail: body.text,
        by: actorName(identity),
      } as const;
      logAs(`Added a note to order ${order.reference}`);
      return answer(
        tx,
        await saveOrder(tx, order, withActivity(order, clock.now(), note)),
        identity,
      );
    },
    { refresh },
  );

  routes.serveInTransaction(
    refundOrder,
    async ({ tx, params, body, identity, logAs, idempotencyKey = randomToken() }) => {
      const by = actorName(identity);
      const before = await lockOwnSale(tx, params.reference);
      const { reason, delivery = false, restock = false } = body;
      const earlier = await refundsOf(tx, before);
      // The router forgets a key after two days, and money must not go twice even then.
      const key = sha256(idempotencyKey);
      if (earlier.some((each) => each.key === key || each.key === idempotencyKey)) {
        logAs(`Sent a refund of order ${before.reference} again, which changed nothing`);
        return answer(tx, before, identity);
      }
      const { refundedUnits, lines, ...money } = planRefund(before, earlier, {
        amount: body.amount && toFils(body.amount),
        lines: body.lines && namedUnits(before, body.lines),
        delivery,
        restock,
      });
      const { amount } = money;
      let order = await saveUnits(tx, before, lines, by);
      if (amount > 0)
        order = await refund(tx, order, {
          ...money,
          key,
          reason,
          lines: refundedUnits,
          by,
          paidBack: body.paid_back,
        });
      const goods = restock ? `, with ${restockedInWords(before, order)}` : '';
      const ending = order.status === before.status ? '' : ', which cancelled it';
      logAs(
        `Refunded ${formatAed(amount)} of order ${order.reference}${goods}${ending}: ${reason}`,
      );
      return answer(tx, order, identity);
    },
    { refresh, conflict: REFUND_CONFLICT },
  );

  routes.serveInTransaction(
    restockOrder,
    async ({ tx, params, body, identity, logAs }) => {
      const before = await lockOwnSale(tx, params.reference);
      const lines = planRestock(
        before,
        await refundsOf(tx, before),
        namedUnits(before, body.lines),
      );
      const order = await saveUnits(tx, before, lines, actorName(identity));
      logAs(`Put ${restockedInWords(before, order)} from order ${order.reference}`);
      return answer(tx, order, identity);
    },
    { refresh },
  );
}
