import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';

let shop, at, A, B;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
});
beforeEach(async () => {
  [A, B] = [await at.product('A'), await at.product('B')];
});
afterAll(() => shop.close());

const ask = async ({ data, order_token: token }, lines) =>
  (
    await shop.request('POST', `/api/orders/${data.reference_number}/returns`, {
      body: { token, lines, reason: 'Wrong <b>size</b>' },
    })
  ).body;
const step = async ({ data }, body, id = 1) =>
  (await shop.operator('POST', `/api/operator/orders/${data.reference_number}/returns/${id}`, body))
    .body;

test('is approved, received unit by unit and refunded, with an e-mail for each step', async () => {
  const placed = await at.order([
    [A, 3],
    [B, 1],
  ]);
  expect((await ask(placed, [{ variant_id: A, quantity: 1 }])).code).toBe('not_delivered');
  await at.deliver(placed);
  const sent = (await at.mailOf(placed)).length;
  expect((await ask(placed, [{ line_id: 1, quantity: 2 }])).data.returnable.quantities).toEqual([
    1, 1,
  ]);
  expect((await ask(placed, [{ variant_id: A, quantity: 2 }])).message).toBe(
    'Only 1 of A can still be returned',
  );
  expect(
    (await at.refund(placed, { lines: [{ variant_id: A, quantity: 2 }] })).body.message,
  ).toMatch(/a return has the rest/);
  expect((await step(placed, { step: 'refund' })).message).toMatch(/is requested .*cannot refund/);

  await step(placed, { step: 'approve' });
  await step(placed, { step: 'receive', lines: [{ line_id: 1, sellable: 1, written_off: 1 }] });
  expect(await at.stockOf(A)).toBe(18);
  expect(Object.keys((await step(placed, { step: 'refund' })).errors)).toEqual(['paid_back']);
  const { data } = await step(placed, {
    step: 'refund',
    paid_back: { by: 'bank_transfer', note: 'Ref 12' },
  });
  expect(data.returns).toMatchObject([{ status: 'refunded', refunded: { amount: 210 } }]);
  expect(data.handling.activity.map(({ detail }) => detail)).toContain(
    'Goods returned\nPaid back by bank transfer: Ref 12',
  );
  expect((await at.documentsOf(placed))[1].credit.lines).toMatchObject([
    { description: 'A', quantity: 2, total: 21_000, vat: 1000 },
  ]);
  const mail = (await at.mailOf(placed)).slice(sent);
  expect(mail.map(({ subject }) => subject.replace(/:? (for )?order .*/, ''))).toEqual([
    'Return requested',
    'Return approved',
    'Return received',
    'Your refund',
  ]);
  expect(mail[0].html).toContain('&#60;b&#62;size');
});

test('is replaced by an order at no charge, or declined, and closes with its window', async () => {
  const placed = await at.order([[A, 2]]);
  await at.deliver(placed);
  await ask(placed, [{ line_id: 1, quantity: 2 }]);
  await step(placed, { step: 'approve' });
  await step(placed, { step: 'receive', lines: [{ line_id: 1, sellable: 0, written_off: 1 }] });
  const { replacement } = (await step(placed, { step: 'replace' })).data.returns[0];
  expect(await at.reread({ data: { reference_number: replacement } })).toMatchObject({
    status: 'placed',
    total: { amount: 0 },
    items: [{ quantity: 1 }],
  });
  expect(await at.stockOf(A)).toBe(17);

  shop.advance(14 * 24 * 60);
  await ask(placed, [{ line_id: 1, quantity: 1 }]);
  expect(
    (await step(placed, { step: 'decline', reply: 'It is open' }, 2)).data.returnable.quantities,
  ).toEqual([1]);
  shop.advance(24 * 60);
  expect((await ask(placed, [{ line_id: 1, quantity: 1 }])).code).toBe('return_window_closed');
});
