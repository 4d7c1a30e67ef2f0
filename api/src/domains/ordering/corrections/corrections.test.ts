import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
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

async function buyByCard(lines) {
  const placed = await at.order(lines, { payment_provider: 2 });
  await at.choose(placed, 'pay');
  await at.settle();
  return placed;
}
const set = (...pairs) => ({
  lines: pairs.map(([variant_id, quantity]) => ({ variant_id, quantity })),
});
const books = async (placed) =>
  (await at.documentsOf(placed)).map(({ total, credit }) => (credit ? -credit.amount : total));
test('of the address, phone and note is told to the shopper, and the history says who made it', async () => {
  const placed = await at.order([[A, 1]], { note: 'Ring twice' });
  const { version } = (await at.reread(placed)).handling;
  const { data } = (
    await at.correct(placed, {
      address: { building: 'Villa 9' },
      phone_number: '055 000 1111',
      note: '',
      version,
    })
  ).body;
  expect(data).toMatchObject({
    address: { ...ADDRESS, building: 'Villa 9' },
    customer: { phone_number: '+971550001111' },
  });
  expect(data.handling.activity.at(-1)).toMatchObject({
    by: 'operator',
    detail: expect.stringContaining('Delivery note: Ring twice → none'),
  });
  expect((await at.mailOf(placed)).at(-1).text).toMatch(/Villa 9/);
  expect(await books(placed)).toEqual([12_075]);

  expect((await at.correct(placed, { note: 'Late', version })).body.code).toBe('edited_meanwhile');
  await at.deliver(placed);
  expect((await at.correct(placed, { note: 'Late' })).body.message).toMatch(
    /is delivered .* no longer be corrected/,
  );
});

test('swaps a line: stock, totals and documents follow, and the order is packed again', async () => {
  const placed = await at.order([[A, 1]]);
  await at.setStatus(placed, 'packed');
  const { data } = (await at.correct(placed, set([A, 0], [B, 2]))).body;
  expect(data).toMatchObject({
    status: 'placed',
    items: [{ line_id: 2, quantity: 2 }],
    handling: { cash_due: { amount: 99.75 } },
  });
  expect([await at.stockOf(A), await at.stockOf(B)]).toEqual([20, 18]);
  expect(await books(placed)).toEqual([12_075, 8400, -10_500]);
  expect((await at.documentsOf(placed))[2].credit.lines).toMatchObject([
    { description: 'A', quantity: 1, vat: 500 },
  ]);
});

test('that cannot be made changes nothing', async () => {
  const placed = await at.order([[A, 1]]);
  for (const [body, message] of [
    [set([A, 0]), /nothing to send/],
    [set([A, 2], [B, 21]), /Only 20 more of B/],
    [{ ...set([B, 1]), expected_total: 1 }, /would now be AED.162\.75/],
    [{ ...set([B, 1]), collect_by: 'link' }, /All of this order is due in cash/],
    [{ lines: [{ line_id: 7, quantity: 1 }] }, /not in this order/],
  ] as const)
    expect((await at.correct(placed, body)).body.message).toMatch(message);
  expect([await at.stockOf(A), await at.stockOf(B), await books(placed)]).toEqual([
    19,
    20,
    [12_075],
  ]);
});

test('to a lower total refunds the difference, and leaves the rest paid', async () => {
  const placed = await buyByCard([[A, 3]]);
  await at.correct(placed, set([A, 1]));
  await at.settle();
  expect((await at.atProvider(placed)).refunds).toMatchObject([{ amount: 21_000 }]);
  expect(await at.reread(placed)).toMatchObject({
    total: { amount: 105 },
    payment: { status: 'paid', refunded: { amount: 0 } },
    handling: { refundable: { amount: 105 } },
  });
});

test('that is undone brings back the total, whatever the added units cost', async () => {
  const placed = await at.place(await at.cartOf([[A, 4]], await at.code({ percent_off: 50 })));
  const totals: number[] = [];
  for (const [quantity, percent_off] of [
    [6, 0],
    [7, 100],
    [5, 0],
    [4, 0],
    [3, 0],
  ])
    totals.push(
      (await at.correct(placed, { ...set([A, quantity]), percent_off })).body.data.total.amount,
    );
  expect(totals).toEqual([420, 420, 315, 210, 157.5]);
});

test.each([2, 3, 4])(
  'that makes an order free gives back payment %i, and it is still sent',
  async (payment_provider) => {
    const placed = await at.order([[A, 2]], { payment_provider });
    await at.choose(placed, 'pay');
    await at.settle();
    await at.correct(placed, { ...set([A, 0], [B, 1]), percent_off: 100 });
    await at.settle();
    await at.deliver(placed);
    expect(await at.settle()).toEqual([]);
    const { status, handling } = await at.reread(placed);
    expect([status, handling.payment_problem]).toEqual(['delivered', undefined]);
    expect(handling.refunds).toMatchObject([{ amount: { amount: 210 }, done: true }]);
  },
);

test('to a higher total is collected in cash by the courier', async () => {
  const placed = await buyByCard([[A, 2]]);
  expect((await at.correct(placed, set([B, 1]))).body.data.handling.cash_due.amount).toBe(42);
  expect((await at.refund(placed, { amount: 5 })).body.code).toBe('balance_due');
  await at.deliver(placed, { courier: 'Van' });
  expect((await shop.operator('GET', '/api/operator/cash/owed')).body.data).toMatchObject([
    { total: { amount: 42 } },
  ]);
  const { refunds } = (await at.refund(placed, {})).body.data.handling;
  expect(refunds.map(({ amount, done }) => [amount.amount, done])).toEqual([
    [210, false],
    [42, true],
  ]);
});

test('or through a link, which the order waits for, and which a cancellation refunds too', async () => {
  const placed = await buyByCard([[A, 2]]);
  await at.correct(placed, { ...set([B, 1]), collect_by: 'link' });
  expect((await at.mailOf(placed)).at(-1).text).toMatch(/\/pay\?token=/);
  await at.setStatus(placed, 'packed');
  expect((await at.setStatus(placed, 'dispatched')).body.code).toBe('balance_due');

  const page = await at.openLink(placed);
  expect(await at.openLink(placed)).toEqual(page);
  expect(await at.follow(await at.choose(page, 'pay'))).toMatch(
    /order-confirmation\?reference=.*&token=/,
  );
  expect((await at.reread(placed)).payment.due).toBeUndefined();
  await at.setStatus(placed, 'cancelled');
  await at.settle();
  for (const [paid, amount] of [
    [placed, 21_000],
    [page, 4200],
  ])
    expect((await at.atProvider(paid)).refunds).toMatchObject([{ amount }]);
  expect((await at.reread(placed)).payment).toMatchObject({
    status: 'refunded',
    refunded: { amount: 252 },
  });
});

test('gives back a link that is paid after it was no longer needed', async () => {
  const placed = await buyByCard([[A, 2]]);
  await at.correct(placed, { ...set([B, 1]), collect_by: 'link' });
  const page = await at.openLink(placed);
  await at.correct(placed, set([B, 0]));
  await at.choose(page, 'pay');
  await at.settle();
  expect((await at.atProvider(page)).refunds).toMatchObject([{ amount: 4200 }]);
  expect((await at.atProvider(placed)).refunds).toEqual([]);
});
