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

const buy = async (lines, changes = {}) => at.place(await at.cartOf(lines), changes);
async function buyByCard(lines) {
  const placed = await buy(lines, { payment_provider: 2 });
  await at.choose(placed, 'pay');
  await at.settle();
  return placed;
}
const set = (...pairs) => ({
  lines: pairs.map(([variant_id, quantity]) => ({ variant_id, quantity })),
});
const books = async (placed) =>
  (await at.documentsOf(placed)).map(({ total, credit }) => (credit ? -credit.amount : total));
/** Follows the order's payment link as far as the provider's page. */
const openLink = async (placed) => ({
  redirect_url: await at.follow((await at.reread(placed)).payment.due.url),
});

describe('a correction', () => {
  test('of the address, phone and note is told to the shopper, and the history says who made it', async () => {
    const placed = await buy([[A, 1]], { note: 'Ring twice' });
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

    expect((await at.correct(placed, { note: 'Late', version })).body.code).toBe(
      'edited_meanwhile',
    );
    await at.deliver(placed);
    expect((await at.correct(placed, { note: 'Late' })).body.message).toMatch(
      /is delivered .* no longer be corrected/,
    );
  });

  test('swaps a line: stock, totals and documents follow, and the order is packed again', async () => {
    const placed = await buy([[A, 1]]);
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
    const placed = await buy([[A, 1]]);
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
      const placed = await buy([[A, 2]], { payment_provider });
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

    const page = await openLink(placed);
    expect(await openLink(placed)).toEqual(page);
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
    const page = await openLink(placed);
    await at.correct(placed, set([B, 0]));
    await at.choose(page, 'pay');
    await at.settle();
    expect((await at.atProvider(page)).refunds).toMatchObject([{ amount: 4200 }]);
    expect((await at.atProvider(placed)).refunds).toEqual([]);
  });
});

describe('an order by staff', () => {
  const terms = (changes = {}) => ({
    items: [{ variant_id: A, quantity: 2 }],
    delivery_method: 'standard',
    payment: 'cash',
    ...changes,
  });
  const customer = { first_name: 'Phone', last_name: 'Caller', phone_number: '0502223333' };
  const take = async (changes) =>
    (
      await shop.operator('POST', '/api/operator/orders', {
        ...terms(),
        customer,
        address: ADDRESS,
        ...changes,
      })
    ).body;

  test('is priced as a cart is, takes its stock once, and needs no e-mail address', async () => {
    const quote = await shop.operator(
      'POST',
      '/api/operator/orders/quote',
      terms({ percent_off: 10 }),
    );
    expect(quote.body.data).toMatchObject({ discount: { amount: 21 }, total: { amount: 204.75 } });
    expect((await take({ expected_total: 204.75 })).code).toBe('total_changed');
    expect(
      (await take({ items: [{ variant_id: A, quantity: 21 }], expected_total: 2205 })).code,
    ).toBe('out_of_stock');

    const request = {
      percent_off: 10,
      expected_total: 204.75,
      idempotency_key: crypto.randomUUID(),
    };
    const [placed, again] = [await take(request), await take(request)];
    expect(again).toEqual(placed);
    expect(placed.data.handling.activity).toMatchObject([{ title: 'Placed', by: 'operator' }]);
    expect(await at.stockOf(A)).toBe(18);
    await at.deliver(placed);
  });

  test("waits a day for its link, through any number of the provider's pages", async () => {
    const placed = await take({ payment: 'link', expected_total: 210 });
    const first = await openLink(placed);
    await at.follow(await at.choose(first, 'cancel'));
    shop.advance(23 * 60);
    await shop.jobs.sweepNow();
    const second = await openLink(placed);
    expect(second).not.toEqual(first);
    await at.choose(second, 'pay');
    await at.settle();
    expect(await at.reread(placed)).toMatchObject({
      status: 'placed',
      payment: { status: 'paid' },
    });

    const unpaid = await take({
      payment: 'link',
      expected_total: 210,
      customer: { ...customer, email: 'caller@example.com' },
    });
    shop.advance(24 * 60);
    await shop.jobs.sweepNow();
    expect([(await at.reread(unpaid)).status, await at.stockOf(A)]).toEqual(['cancelled', 18]);
    expect((await at.mailOf(unpaid)).at(-1).text).toMatch(/cancelled[^]*not completed in time/);
  });
});

describe('a return', () => {
  const ask = async ({ data, order_token: token }, lines) =>
    (
      await shop.request('POST', `/api/orders/${data.reference_number}/returns`, {
        body: { token, lines, reason: 'Wrong <b>size</b>' },
      })
    ).body;
  const step = async ({ data }, body, id = 1) =>
    (
      await shop.operator(
        'POST',
        `/api/operator/orders/${data.reference_number}/returns/${id}`,
        body,
      )
    ).body;

  test('is approved, received unit by unit and refunded, with an e-mail for each step', async () => {
    const placed = await buy([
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
    expect((await at.refund(placed, set([A, 2]))).body.message).toMatch(/a return has the rest/);
    expect((await step(placed, { step: 'refund' })).message).toMatch(
      /is requested .*cannot refund/,
    );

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
    const placed = await buy([[A, 2]]);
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
});
