import { parse } from 'csv-parse/sync';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { person } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
async function deliver(placed) {
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

test("the sales export keeps Dubai's days, agrees with the totals, and runs no formula", async () => {
  const variant = await driver.product('A');
  shop.setTime('2027-03-31T19:59:00Z');
  await driver.order([[variant, 1]]);
  shop.advance(1);
  const customer = { ...person(), first_name: '=1+1', last_name: '"ليلى", Jr' };
  const placed = await driver.order([[variant, 2]], { customer });
  await deliver(placed);
  await driver.refund(placed, { amount: 21, reason: '@SUM(A1)' });

  const { bytes } = await shop.operator('GET', '/api/operator/sales/export?from=2027-04-01');
  expect(parse(bytes, { bom: true, columns: true })).toMatchObject([
    {
      Date: '2027-04-01',
      Customer: `'=1+1 "ليلى", Jr`,
      'VAT (AED)': '10.00',
      'Total (AED)': '210.00',
    },
    { Type: 'Credit note', Reason: "'@SUM(A1)", 'Net (AED)': '-20.00', 'Total (AED)': '-21.00' },
  ]);
  expect(await operator('GET', '/sales')).toMatchObject({
    from: '2027-04-01',
    invoices: 1,
    credited: { amount: 21 },
    total: { amount: 189 },
    vat: { amount: 9 },
  });
  expect((await operator('GET', '/sales?from=2027-04-02')).message).toBe(
    'The last day cannot come before the first',
  );
});
