import { COURIER_SHEET_PATH } from '@afiya/contracts/backoffice/courier-fields';
import { SETTINGS } from '../../../testing/shop-driver';
import { PASSWORD, person, withCustomers } from '../../../testing/test-customers';
import { OPERATOR_TOKEN, openTestShop } from '../../../testing/test-shop';
import { batchDriver } from './testing/batch-driver';

let shop, at;

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = batchDriver(shop);
  await at.call('PUT', '/settings', { ...SETTINGS, languages: 'en,ar' });
});
afterAll(() => shop.close());

const referenceOf = ({ data }) => data.reference_number;
const recall = (id) => at.data('POST', `/batches/${id}/recall`, {});
const settlements = async (id) =>
  (await at.data('GET', `/batches/${id}/orders`)).map(({ settlement }) => settlement);
const asShopper = async (placed, query = '') =>
  (
    await shop.request(
      'GET',
      `/api/orders/${referenceOf(placed)}?token=${placed.order_token}${query}`,
    )
  ).body.data;

async function delivered(id, quantity, changes) {
  const placed = await at.buy(id, quantity, changes);
  await at.deliver(placed);
  return placed;
}

test('one step stops the sale, holds unsent orders, and lists those that have left with the batch', async () => {
  const id = await at.product('A', { stock: 0 });
  const [bad, good] = [await at.receive(id, 'BAD', 90, 10), await at.receive(id, 'GOOD', 200, 4)];
  const [home, returned, onItsWay] = [
    await delivered(id, 2),
    await delivered(id, 1),
    await at.buy(id, 1),
  ];
  await at.takeBack(returned, { sellable: 1 });
  await at.setStatus(onItsWay, 'packed');
  await at.setStatus(onItsWay, 'dispatched');
  const [unsent, cancelled] = [await at.buy(id, 1), await at.buy(id, 1)];
  await at.cancel(cancelled);

  const answer = { orders: [home, onItsWay].map(referenceOf), held: [referenceOf(unsent)] };
  expect(await recall(bad)).toEqual(answer);
  expect(await recall(bad)).toEqual(answer);
  expect(await at.stockOf(id)).toBe(4);
  expect((await at.setStatus(unsent, 'packed')).body.code).toBe('order_held');
  await at.passDays(0);
  expect((await at.managed(unsent)).handling).toMatchObject({
    next_status: null,
    hold: { cause: 'recalled' },
  });
  expect(
    (
      await at.call('POST', `/variants/${id}/batches`, {
        code: 'bad',
        expires_on: at.inDays(90),
        quantity: 1,
      })
    ).body.code,
  ).toBe('batch_recalled');

  const both = [unsent, onItsWay].map(referenceOf);
  const manifest = (await at.call('GET', `/orders/manifest.csv?references=${both.join('.')}`)).body;
  expect(both.map((reference) => manifest.includes(reference))).toEqual([false, true]);
  const preview = await shop.request('POST', `${COURIER_SHEET_PATH}?dry_run=true`, {
    body: Buffer.from(`Order number,Status\n${both[0]},Delivered`),
    token: OPERATOR_TOKEN,
  });
  expect(preview.body.data).toMatchObject([
    { outcome: 'skipped', message: expect.stringContaining('has been recalled') },
  ]);

  await at.setStatus(onItsWay, 'delivery_failed');
  expect((await at.setStatus(onItsWay, 'dispatched')).body.code).toBe('order_held');
  await at.data('PUT', `${at.pathOf(unsent)}/batches`, {
    lines: [{ line_id: 1, batches: [{ batch_id: good, quantity: 1 }] }],
  });
  expect((await at.setStatus(unsent, 'packed')).status).toBe(200);
  expect([await at.stockOf(id), (await at.batch(bad)).quantity]).toEqual([3, 7]);

  await at.data('DELETE', `/batches/${bad}/recall`);
  expect(await at.stockOf(id)).toBe(10);
});

test('after a preview each order is e-mailed once, in its language, and may return the units after the window', async () => {
  const id = await at.product('A', { stock: 0 });
  const bad = await at.receive(id, 'BAD', 900, 2);
  await at.receive(id, 'GOOD', 950, 4);
  const cart = await at.cartOf([[id, 1]]);
  const arabic = (
    await shop.request('POST', '/api/checkout?locale=ar', { body: at.checkoutBody(cart) })
  ).body;
  await at.deliver(arabic);
  const english = await delivered(id, 3);
  await at.passDays(60);
  const words = {
    remedy: 'return',
    message: '<b>Glass</b> was found.',
    message_ar: 'وُجد زجاج في بعض العبوات.',
  };
  expect((await at.call('POST', `/batches/${bad}/recall/emails`, words)).body.code).toBe(
    'not_recalled',
  );
  await recall(bad);
  const recallMail = async (placed) =>
    (await at.mailOf(placed)).filter(({ text }) => text.includes('BAD'));

  const preview = await at.data('POST', `/batches/${bad}/recall/preview`, words);
  expect(
    preview.map(({ language, orders, paragraphs }) => [language, orders, paragraphs[1]]),
  ).toEqual([
    ['ar', 1, words.message_ar],
    ['en', 1, words.message],
  ]);
  expect([await recallMail(english), (await asShopper(english)).recalls]).toEqual([[], undefined]);

  const sends = await Promise.all(
    [1, 2].map(() => at.data('POST', `/batches/${bad}/recall/emails`, words)),
  );
  await shop.jobs.sweepNow('send-recall-emails');
  expect(sends[0].sent + sends[1].sent).toBe(2);
  const other = await at.call('POST', `/batches/${bad}/recall/emails`, { remedy: 'refund' });
  expect([other.status, other.body.message]).toEqual([
    409,
    expect.stringContaining('offered a return'),
  ]);
  expect(await recallMail(arabic)).toEqual([
    expect.objectContaining({ subject: preview[0].subject }),
  ]);
  const [{ subject, html }, second] = await recallMail(english);
  expect([subject, second]).toEqual([
    `Recall: please stop using A: order ${referenceOf(english)}`,
    undefined,
  ]);
  expect(html).toContain('&#60;b&#62;Glass');
  expect((await at.call('DELETE', `/batches/${bad}/recall`)).body.code).toBe('recall_announced');

  expect(await asShopper(english)).toMatchObject({
    recalls: [{ paragraphs: preview[1].paragraphs }],
    returnable: { quantities: [1] },
  });
  const ask = (quantity) =>
    shop.request('POST', `/api/orders/${referenceOf(english)}/returns`, {
      body: { token: english.order_token, reason: 'Recalled', lines: [{ line_id: 1, quantity }] },
    });
  expect((await ask(2)).body.code).toBe('return_window_closed');
  expect((await ask(1)).status).toBe(200);
  expect(await settlements(bad)).toEqual(['open', 'returning']);
  for (const step of [
    { step: 'approve' },
    { step: 'receive', lines: [{ line_id: 1, sellable: 1, written_off: 0 }] },
    { step: 'replace' },
  ])
    await at.data('POST', `${at.pathOf(english)}/returns/1`, step);
  expect(await settlements(bad)).toEqual(['open', 'replaced']);
  expect([await at.stockOf(id), (await at.batch(bad)).quantity]).toEqual([1, 1]);
});

test('it tracks who is settled, on Today and in a sheet, also once the product is deleted', async () => {
  const id = await at.product('A', { stock: 0 });
  const bad = await at.receive(id, 'BAD', 90, 5);
  const customer = {
    first_name: '=SUM(A1)',
    last_name: 'Shopper',
    email: 'sums@example.com',
    phone_number: '0501234567',
  };
  const orders = [
    await delivered(id, 1, { customer }),
    await delivered(id, 2),
    await delivered(id, 1),
  ];
  await at.call('DELETE', `/products/${(await at.batch(bad)).product_id}`);
  expect((await recall(bad)).orders).toEqual(orders.map(referenceOf));
  const open = async () =>
    (await at.call('GET', '/today')).body.open_recalls.find(({ batch_id }) => batch_id === bad);
  expect(await open()).toMatchObject({ name: 'A', unsettled: 3, is_announced: false });

  const settle = (placed, is_settled) =>
    at.data('PUT', `/batches/${bad}/recall/orders/${referenceOf(placed)}`, {
      is_settled,
      note: 'Phoned',
    });
  await at.refund(orders[1], { lines: [{ line_id: 1, quantity: 2 }] });
  await settle(orders[2], true);
  expect(await settlements(bad)).toEqual(['open', 'refunded', 'by_hand']);
  const rows = (await at.call('GET', `/batches/${bad}/orders.csv`)).body.trim().split('\r\n');
  expect(rows).toHaveLength(4);
  expect(rows[1]).toMatch(
    /,delivered,'=SUM\(A1\) Shopper,sums@example.com,050 1234567,A,,BAD,[-\d]+,1,,Not settled$/,
  );

  await settle(orders[0], true);
  expect(await open()).toBeUndefined();
  await settle(orders[0], false);
  expect(await open()).toMatchObject({ unsettled: 1 });
});

test('a return whose batch nobody noted leaves the order on the list of either', async () => {
  const id = await at.product('A', { stock: 0 });
  const batches = [await at.receive(id, 'ONE', 90, 1), await at.receive(id, 'TWO', 200, 1)];
  const placed = await delivered(id, 2);
  await at.takeBack(placed, { sellable: 1 });
  expect((await at.batch(batches[0])).quantity).toBe(1);
  for (const batch of batches) expect((await recall(batch)).orders).toEqual([referenceOf(placed)]);
});

test('a held parcel that its courier has delivered joins the recall, and is e-mailed', async () => {
  const id = await at.product('A', { stock: 0 });
  const bad = await at.receive(id, 'BAD', 90, 1);
  const placed = await at.buy(id, 1);
  await at.setStatus(placed, 'packed');
  await recall(bad);
  await at.data('POST', `/batches/${bad}/recall/emails`, { remedy: 'refund' });
  const report = async (status) =>
    (
      await shop.request('POST', COURIER_SHEET_PATH, {
        body: Buffer.from(`Order number,Status\n${referenceOf(placed)},${status}`),
        token: OPERATOR_TOKEN,
      })
    ).body.data[0].outcome;

  expect([await report('In transit'), await report('Delivered')]).toEqual(['skipped', 'changed']);
  await shop.jobs.sweepNow('send-recall-emails');
  expect(await at.data('GET', `/batches/${bad}/orders`)).toMatchObject([
    { has_left: true, settlement: 'open', emailed_at: expect.any(String) },
  ]);
});

test('a customer who has deleted their account is listed with no name, and is not e-mailed', async () => {
  const id = await at.product('A', { stock: 0 });
  const bad = await at.receive(id, 'BAD', 90, 1);
  const { email, token, call } = await withCustomers(shop).register();
  await at.deliver(await at.place(await at.cartOf([[id, 1]]), { customer: person(email) }, token));
  await call('DELETE', '/api/me', { current_password: PASSWORD });
  await recall(bad);
  const { sent } = await at.data('POST', `/batches/${bad}/recall/emails`, { remedy: 'refund' });
  expect([sent, await at.data('GET', `/batches/${bad}/orders`)]).toMatchObject([
    0,
    [{ name: '', email: '', phone_number: '' }],
  ]);
});
