import { operate, type Call } from './http-calls';
import { expectNone, waitUntil } from './drill';
import type { Read } from './rig/whole-shop';
import { CARD, CODE, type Goods, type Receipt } from './shopping';

interface Order {
  reference: string;
  email: string;
  status: string;
  payment_status: string;
  fils: number;
  quantity: number;
  coupon_code: string | null;
  invoices: number;
  /** What the fake provider has charged for it, less what it has refunded. */
  charged: number;
}

const sumOf = (list: string) =>
  `(select coalesce(sum((each->>'amount')::int), 0) from jsonb_array_elements(data->'${list}') each)`;

const CHARGES = `select data->>'reference' as reference,
  sum(${sumOf('captures')} - ${sumOf('refunds')})::int as charged
  from stand_in_records where data->>'provider' = 'stripe' group by 1`;

const ORDERS = `select reference, email, status, payment_status, total::int as fils, coupon_code,
  (lines->0->>'quantity')::int as quantity, coalesce(charges.charged, 0) as charged,
  (select count(*)::int from tax_documents
    where order_reference = orders.reference and kind = 'invoice') as invoices
  from orders full join (${CHARGES}) charges using (reference)`;

/** A payment whose webhook was lost is found by a sweep, which runs every minute. */
export function paymentsSettle(call: Call): Promise<boolean> {
  const waiting = () => operate<{ data: unknown[] }>(call, 'GET', 'orders?status=pending_payment');
  return waitUntil(240, async () => (await waiting()).data.length === 0, 1000);
}

function agrees(receipt: Receipt, order?: Order): boolean {
  const isCard = receipt.provider === CARD;
  return (
    order?.status === 'placed' &&
    order.email === receipt.email &&
    order.fils === receipt.fils &&
    order.quantity === receipt.quantity &&
    (order.coupon_code === CODE) === receipt.withCode &&
    order.payment_status === (isCard ? 'paid' : 'unpaid')
  );
}

/** Compares what shoppers were told with the database and the fake provider's ledger. */
export async function reconcile(read: Read, goods: Goods, receipts: Receipt[]): Promise<boolean> {
  const orders = new Map((await read<Order>(ORDERS)).map((order) => [order.reference, order]));
  const told = new Map(receipts.map((receipt) => [receipt.reference, receipt]));
  const figure = async (sql: string) => (await read<{ value: number }>(sql))[0]?.value;
  const stock = await figure(`select stock as value from variants where id = ${goods.variantId}`);
  const uses = await figure(`select uses as value from coupons where code = '${CODE}'`);
  const numbers = await read<{ number: string }>(
    `select number from tax_documents where kind = 'invoice' order by number`,
  );

  const units = receipts.reduce((sum, { quantity }) => sum + quantity, 0);
  const withCode = receipts.filter((receipt) => receipt.withCode).length;
  const byCard = receipts.filter(({ provider }) => provider === CARD).length;
  const ordersWhere = (isWrong: (order: Order, receipt?: Receipt) => boolean) =>
    [...orders.values()]
      .filter((order) => isWrong(order, told.get(order.reference)))
      .map((order) => JSON.stringify(order));
  const differs = (name: string, found: number | undefined, due: number) =>
    found === due ? [] : [`${name}: ${found}, and not ${due}`];

  console.log(
    `  Acknowledged: ${receipts.length} orders of ${units} units; ${byCard} by card, ${withCode} with the code`,
  );
  return [
    expectNone(
      'Orders lost or changed',
      receipts
        .filter((receipt) => !agrees(receipt, orders.get(receipt.reference)))
        .map(({ reference }) => `${reference}: ${JSON.stringify(orders.get(reference))}`),
    ),
    expectNone(
      'Orders doubled, or that nobody was told of',
      ordersWhere(({ status }, receipt) => !receipt && status !== 'cancelled'),
    ),
    expectNone(
      'Charges that differ from their order',
      ordersWhere(
        ({ charged }, receipt) => charged !== (receipt?.provider === CARD ? receipt.fils : 0),
      ),
    ),
    expectNone('Invoices missing, doubled or out of sequence', [
      ...ordersWhere(({ invoices }, receipt) => invoices !== (receipt ? 1 : 0)),
      ...numbers.flatMap(({ number }, index) =>
        differs(number, Number(number.slice(4)), index + 1),
      ),
    ]),
    expectNone('Counts that are off', [
      ...differs('Stock', stock, goods.stock - units),
      ...differs("The code's uses", uses, withCode),
    ]),
  ].every(Boolean);
}
