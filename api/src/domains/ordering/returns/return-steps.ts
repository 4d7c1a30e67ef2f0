import type { ReturnStep } from '@afiya/contracts/backoffice/returns';
import { PROVIDER, type ReturnStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { sum } from '../../../core/money/allocation';
import { nameOf } from '../../catalog';
import { quantityIn, takeBack, writeOff } from '../orders/line-units';
import { requireLine, withVariantIds } from '../orders/named-lines';
import { leftToRefund, paymentsOf, splitRefund } from '../orders/order-money';
import type { OrderRow, ReturnCase } from '../orders/order-tables';
import type { Orders } from '../orders/orders';
import { refundsOf } from '../orders/refunds';
import { refuseSecondFeeRefund, worthOf } from '../orders/staff-refunds';
import { REPLACEMENT } from './return-units';

/** What a step has made of the order and the return, and a line for the order's history. */
export interface StepOutcome {
  order: OrderRow;
  changes: Partial<ReturnCase> & Pick<ReturnCase, 'status'>;
  detail: string;
}

interface Work {
  tx: Db;
  orders: Orders;
  order: OrderRow;
  one: ReturnCase;
  by: string;
  now: Date;
}

type Step<Name extends ReturnStep['step']> = Extract<ReturnStep, { step: Name }>;

const COMES_AFTER: Record<ReturnStep['step'], ReturnStatus[]> = {
  approve: ['requested'],
  // An approved return is declined when its goods never come.
  decline: ['requested', 'approved'],
  receive: ['approved'],
  refund: ['received'],
  replace: ['received'],
};

async function receive(
  { tx, orders, order, one, by }: Work,
  step: Step<'receive'>,
): Promise<StepOutcome> {
  const arrived = withVariantIds(order, step.lines).filter(
    ({ sellable, written_off }) => sellable + written_off > 0,
  );
  if (arrived.length === 0)
    throw invalidField(
      'lines',
      'Nothing is marked as arrived. If nothing will, decline the return',
    );
  const detail = arrived.map(({ variantId, sellable, written_off, batch_id }) => {
    const [name, most] = [nameOf(requireLine(order, variantId)), quantityIn(one.lines, variantId)];
    if (sellable + written_off > most)
      throw invalidField('lines', `This return has only ${most} of ${name}`);
    if (batch_id && !requireLine(order, variantId).batches?.some(({ id }) => id === batch_id))
      throw invalidField('lines', `This order has no ${name} of that batch`);
    // A batch that is recalled or too old is no part of the stock.
    const place = requireLine(order, variantId).batches ? 'where they came from' : 'in stock';
    return `${name}: ${sellable} back ${place}, ${written_off} written off`;
  });
  const units = (count: (line: (typeof arrived)[0]) => number) =>
    arrived.map((line) => ({ variantId: line.variantId, quantity: count(line) }));
  const restocked = {
    ...order,
    lines: takeBack(
      order,
      units((line) => line.sellable),
      'ordered',
    ),
  };
  return {
    order: await orders.saveUnits(
      tx,
      order,
      writeOff(
        restocked,
        units((line) => line.written_off),
      ),
      by,
      new Map(arrived.map(({ variantId, batch_id }) => [variantId, batch_id])),
    ),
    changes: { status: 'received', lines: units((line) => line.sellable + line.written_off) },
    detail: detail.join('\n'),
  };
}

async function refund(
  { tx, orders, order, one, by }: Work,
  { delivery = false, paid_back: paidBack }: Step<'refund'>,
): Promise<StepOutcome> {
  const earlier = await refundsOf(tx, order);
  if (delivery) refuseSecondFeeRefund(earlier);
  const worth = sum(
    one.lines.map(({ variantId, quantity }) =>
      worthOf(requireLine(order, variantId), earlier, quantity),
    ),
  );
  const amount = Math.min(worth + (delivery ? order.deliveryFee : 0), leftToRefund(order, earlier));
  if (
    !paidBack &&
    splitRefund(paymentsOf(order, earlier), amount).some(
      ({ provider }) => provider === PROVIDER.cash,
    )
  )
    throw invalidField(
      'paid_back',
      'This was paid in cash. Please say how the money was paid back',
    );
  const request = {
    key: `return-${one.id}`,
    amount,
    reason: msg('Goods returned'),
    reasonAr: 'إرجاع منتجات',
    lines: one.lines,
    delivery,
    paidBack,
    by,
  };
  return {
    order: amount > 0 ? await orders.refund(tx, order, request) : order,
    changes: { status: 'refunded', refunded: amount },
    detail: '',
  };
}

/** The replacement is an order of its own at no charge, so it is packed, sent and tracked like any other. */
async function replace({ tx, orders, order, one, by, now }: Work): Promise<StepOutcome> {
  const lines = one.lines.map(({ variantId, quantity }) => {
    const { id, stockTaken, restocked, writtenOff, wasLeftOut, gift, codeShare, ...line } =
      requireLine(order, variantId);
    return {
      ...line,
      quantity,
      buyOneGetOne: false,
      additions: [],
      discount: quantity * line.unitPrice,
      total: 0,
      vat: 0,
    };
  });
  const worth = sum(lines.map(({ discount }) => discount));
  const { customerId, firstName, lastName, email, phoneNumber, address, language, note } = order;
  const { reference } = await orders.create(
    tx,
    {
      ...{ customerId, firstName, lastName, email, phoneNumber, address, language, note },
      ...{ lines, subtotal: worth, discount: worth, deliveryFee: 0, total: 0, vat: 0 },
      cartUuid: null,
      fingerprint: '',
      couponCode: null,
      provider: PROVIDER.cash,
      deliveryMethod: order.deliveryMethod === 'pickup' ? 'pickup' : 'standard',
      awaitsErasure: order.awaitsErasure,
      activity: [
        {
          at: now.toISOString(),
          by,
          kind: 'return',
          title: REPLACEMENT,
          detail: `For a return of ${order.reference}`,
        },
      ],
    },
    { kind: 'replacement', actor: by },
  );
  return { order, changes: { status: 'replaced', replacement: reference }, detail: reference };
}

export async function takeStep(work: Work, step: ReturnStep): Promise<StepOutcome> {
  const { order, one } = work;
  if (!COMES_AFTER[step.step].includes(one.status)) {
    const by = order.activity.findLast(
      ({ title }) => title === `Return ${one.id} ${one.status}`,
    )?.by;
    throw new Refusal(
      409,
      'invalid_transition',
      `This return is ${one.status}${by ? ` (by ${by})` : ''}, so you cannot ${step.step} it now`,
    );
  }
  if (step.step === 'receive') return receive(work, step);
  if (step.step === 'refund') return refund(work, step);
  if (step.step === 'replace') return replace(work);
  const { reply = '' } = step;
  return {
    order,
    changes: { status: step.step === 'approve' ? 'approved' : 'declined', reply },
    detail: reply,
  };
}
