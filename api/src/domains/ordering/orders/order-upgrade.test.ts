import { packageFile } from '../../../package-file';
import { shopDriver } from '../../../testing/shop-driver';
import { testServerUrl } from '../../../testing/test-database';
import { blankTarget } from '../../merchant/backups/testing/blank-target';

// Four paid orders that 0.1.0 left unsent. Each has 3 of one item and 1 of another, from stocks of 20.
const BACKUP = packageFile('src/domains/ordering/orders/fixtures/open-orders-0.1.0.afiya');

let target, shop, at;
beforeAll(async () => {
  target = await blankTarget(testServerUrl ? 'postgresql' : 'pglite');
  await target.restore(BACKUP);
  shop = await target.open({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  expect(await at.settle()).toEqual([]);
});
afterAll(() => target.close());

async function orderOf(name) {
  const { body } = await shop.operator('GET', `/api/operator/orders?q=${name}@example.com`);
  return { data: body.data[0] };
}

test('an order that was refunded in full cannot leave the shop', async () => {
  const order = await orderOf('refunded');
  expect((await at.setStatus(order, 'packed')).body.code).toBe('nothing_to_send');
  expect((await at.setStatus(order, 'cancelled')).status).toBe(200);
});

test('of three units, one restocked and one written off, cancelling returns only the third', async () => {
  const order = await orderOf('lines');
  const { id } = order.data.items[0].variant;
  expect(await at.stockOf(id)).toBe(18);
  await at.setStatus(order, 'cancelled');
  expect(await at.stockOf(id)).toBe(19);
});

test('an authorisation that was partly refunded is captured for the rest on dispatch', async () => {
  const order = await orderOf('authorised');
  for (const status of ['packed', 'dispatched']) await at.setStatus(order, status);
  expect(await at.settle()).toEqual([]);
  const { rows } = await shop.database.run(
    `select capture, refunded::int, payment_problem from orders where last_name = 'authorised'`,
  );
  expect(rows).toEqual([{ capture: null, refunded: 2000, payment_problem: null }]);
});

test('a refund that was still waiting is sent, once', async () => {
  const { payment } = (await orderOf('waiting')).data;
  expect([payment.refunded.amount, payment.refunding]).toEqual([20, undefined]);
});

test('its documents are reported, and a credit note goes to the goods that its refund named', async () => {
  const period = 'from=2026-01-01&to=2027-12-31';
  const read = async (path) => (await shop.operator('GET', `/api/operator/${path}?${period}`)).body;
  const { total, vat, invoices } = await read('sales');
  const { current, data } = await read('reports/products');
  expect(invoices).toBe(4);
  expect(current).toMatchObject({ total, vat });
  expect(data.map(({ key }) => key).join()).not.toContain('name:');
  const { rows } = await shop.database.run(
    `select units, total::int from ledger_lines
     where total < 0 and order_reference = $1 order by document limit 2`,
    [(await orderOf('lines')).data.reference_number],
  );
  const { quantity, total: paid } = (await orderOf('lines')).data.items[0];
  const oneUnit = { units: -1, total: (-paid.amount * 100) / quantity };
  expect(rows).toEqual([oneUnit, oneUnit]);
});
