import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { newStaffToken } from '../../../testing/staff-token';
import { openTestShop, OPERATOR_TOKEN } from '../../../testing/test-shop';

let shop, at, A;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  await shop.operator('POST', '/api/operator/couriers', {
    name: 'Dune Post',
    link_pattern: 'https://track.example.com/?n={tracking}',
  });
  A = await at.product('A', { stock: 500 });
});
afterAll(() => shop.close());

const buy = async (changes = {}) => at.place(await at.cartOf([[A, 1]]), changes);
const referenceOf = ({ data }) => data.reference_number;
const call = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator/${path}`, body)).body;
const settings = (values) => call('PUT', 'settings', values);
async function dispatch(placed, parcel = {}) {
  await at.setStatus(placed, 'packed');
  return (await at.setStatus(placed, 'dispatched', parcel)).body.data;
}

describe('in bulk', () => {
  test('each order has its outcome, and one that cannot move does not stop the rest', async () => {
    const all = [await buy(), await buy(), await buy(), await buy()];
    await at.cancel(all[0]);
    await at.setStatus(all[1], 'packed');
    const references = ['AF-0000-0000-0000', ...all.map(referenceOf)];
    const { data } = await call('POST', 'orders/bulk-status', { references, status: 'packed' });
    expect(data.map(({ reference }) => reference)).toEqual(references);
    expect(data.map(({ ok, message }) => [ok, message])).toEqual([
      [false, 'Order not found'],
      [false, 'This standard order is cancelled, so it cannot become packed'],
      [true, 'It was packed already (by operator at 10:00 AM on Mon 1 Mar)'],
      [true, undefined],
      [true, undefined],
    ]);
    expect(await call('GET', 'orders/references?status=packed')).toEqual({
      data: references.slice(2).reverse(),
      total: 3,
    });
  });

  test("one file has each order's invoice on a page of its own", async () => {
    const references = [await buy(), await buy()].map(referenceOf).join('.');
    const { bytes } = await shop.operator(
      'GET',
      `/api/operator/orders/invoices.pdf?references=${references}`,
    );
    expect(bytes.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  });

  test('a packer packs and dispatches, and gets no way to cancel', async () => {
    const token = await newStaffToken(shop, 'packer@example.com', 'packer');
    const reference = referenceOf(await buy());
    const set = (status) =>
      shop.request('POST', `/api/operator/orders/${reference}/status`, { token, body: { status } });
    for (const status of ['cancelled', 'delivered', 'returned'])
      expect((await set(status)).status).toBe(403);
    const bulk = { token, body: { references: [reference], status: 'cancelled' } };
    expect((await shop.request('POST', '/api/operator/orders/bulk-status', bulk)).status).toBe(403);
    await set('packed');
    const { data } = (await set('dispatched')).body;
    expect(JSON.stringify(data)).not.toContain('token=');
    expect(data.handling.activity.at(-1)).toMatchObject({
      title: 'Dispatched',
      by: 'packer@example.com',
    });
    const tracked = await shop.request('POST', '/api/orders/track', {
      body: { reference_number: reference },
    });
    expect(JSON.stringify(tracked.body)).not.toContain('packer@');
  });
});

describe('a parcel', () => {
  test('of a listed courier has a link, on the order and in the e-mail', async () => {
    const placed = await buy();
    const url = 'https://track.example.com/?n=AB%2F1%262';
    expect(
      (await dispatch(placed, { courier: 'dune post', tracking_number: 'AB/1&2' })).parcel,
    ).toEqual({ courier: 'Dune Post', tracking_number: 'AB/1&2', url });
    expect((await at.mailOf(placed)).at(-1).text).toContain(url);
  });

  test('of another courier has none until that is listed, and its late number is e-mailed once', async () => {
    const placed = await buy();
    await dispatch(placed, { courier: 'Oasis' });
    const track = () => at.setStatus(placed, 'dispatched', { tracking_number: '77' });
    await track();
    await track();
    expect((await at.reread(placed)).parcel).toEqual({ courier: 'Oasis', tracking_number: '77' });
    expect(
      (await at.mailOf(placed)).filter(({ subject }) => subject.startsWith('Track')),
    ).toHaveLength(1);
    await call('POST', 'couriers', {
      name: 'Oasis',
      link_pattern: 'https://example.com/{tracking}',
    });
    expect((await at.reread(placed)).parcel.url).toBe('https://example.com/77');
  });

  test.each([
    [{ name: 'DUNE POST' }, 'name'],
    [{ name: 'X', link_pattern: 'javascript:alert({tracking})' }, 'link_pattern'],
    [{ name: 'X', link_pattern: 'https://example.com/track' }, 'link_pattern'],
  ])('the courier %j is refused at its field', async (body, field) => {
    expect(Object.keys((await call('POST', 'couriers', body)).errors)).toEqual([field]);
  });

  test('that is not delivered stays out, can go again, and is restocked and credited once when it is back', async () => {
    const customer = {
      first_name: 'Test',
      last_name: 'Shopper',
      email: 'away@example.com',
      phone_number: '0501110000',
    };
    const stock = await at.stockOf(A);
    const placed = await buy({ customer });
    await dispatch(placed);
    expect((await at.setStatus(placed, 'returned')).body.message).toMatch(
      /Record the failed delivery first$/,
    );
    for (const status of ['delivery_failed', 'dispatched', 'delivery_failed'])
      expect((await at.setStatus(placed, status)).status).toBe(200);
    expect(await at.stockOf(A)).toBe(stock - 1);
    await Promise.all([at.setStatus(placed, 'returned'), at.setStatus(placed, 'returned')]);
    expect(await at.stockOf(A)).toBe(stock);
    expect((await at.documentsOf(placed)).map(({ credit }) => credit?.amount)).toEqual([
      undefined,
      12_075,
    ]);

    const next = await buy({
      customer: { ...customer, email: 'Away+2@example.com', phone_number: '0501110001' },
    });
    expect((await at.reread(next)).handling.refusals).toMatchObject([
      { reference: referenceOf(placed), came_back: true },
    ]);
  });
});

describe('cash', () => {
  afterEach(() => settings({ cod_fee: 0, cod_excluded_emirates: '' }));

  test('has its fee shown first, taxed, and inside the delivery fee that older programs add up', async () => {
    await settings({ cod_fee: 10.5 });
    const cart = await at.cartOf([[A, 1]]);
    const options = await shop.request('POST', '/api/checkout/payment-options', {
      body: { cart_uuid: cart.cart_uuid, delivery_method: 'standard' },
    });
    expect(
      options.body.data.flatMap(({ provider, fee }) =>
        fee ? [[provider, fee.total.amount, fee.vat.amount]] : [],
      ),
    ).toEqual([[1, 10.5, 0.5]]);
    expect((await at.checkout(cart)).body.code).toBe('total_changed');
    const placed = await at.place(cart, { expected_total: 131.25 });
    expect(placed.data).toMatchObject({
      delivery_fee: { amount: 26.25 },
      cash_fee: { amount: 10.5 },
      vat: { amount: 6.25 },
    });
    expect((await at.documentsOf(placed))[0].lines.map(({ total, vat }) => [total, vat])).toEqual([
      [10_500, 500],
      [1575, 75],
      [1050, 50],
    ]);
    for (const free of [{ delivery_method: 'pickup' }, { payment_provider: 2 }])
      expect((await buy(free)).data.cash_fee).toBeUndefined();
  });

  test('is refused in an emirate that is left out, and to a blocked phone or mailbox', async () => {
    await settings({ cod_excluded_emirates: 'Ajman, Dubai' });
    expect((await at.checkout(await at.cartOf([[A, 1]]))).body.message).toMatch(
      /not offered in Dubai/,
    );
    await settings({ cod_excluded_emirates: '' });

    const { data: blocks } = await call('POST', 'cash/blocks', {
      contacts: ['050 999 0000', 'No.Show@gmail.com'],
    });
    const tryAs = async (email, phone_number) =>
      (
        await at.checkout(await at.cartOf([[A, 1]]), {
          customer: { first_name: 'T', last_name: 'S', email, phone_number },
        })
      ).status;
    expect([
      await tryAs('new@example.com', '+971509990000'),
      await tryAs('noshow+x@gmail.com', '0509990001'),
    ]).toEqual([422, 422]);
    await call('DELETE', `cash/blocks/${blocks[0].id}`);
    expect(await tryAs('new@example.com', '+971509990000')).toBe(200);
  });

  test('is owed by the courier until one remittance names its order', async () => {
    const [first, second] = [await buy(), await buy()];
    for (const placed of [first, second]) await at.deliver(placed, { courier: 'Van 1' });
    const owed = async () =>
      (await call('GET', 'cash/owed')).data.map(({ courier, total }) => [courier, total.amount]);
    expect(await owed()).toEqual([['Van 1', 241.5]]);

    const remit = (changes = {}) =>
      call('POST', 'cash/remittances', {
        courier: 'van 1',
        references: [referenceOf(first)],
        received: 120.75,
        ...changes,
      });
    expect((await remit({ received: 110 })).errors.note[0]).toMatch(/come to AED.120\.75/);
    expect((await remit({ courier: 'Oasis' })).message).toMatch(/went with Van 1/);
    const both = await Promise.all([remit(), remit()]);
    expect(both.map(({ code }) => code).sort()).toEqual(['not_owed', undefined]);
    expect(await owed()).toEqual([['Van 1', 120.75]]);
    await call('DELETE', `cash/remittances/${both.find(({ data }) => data).data.id}`);
    expect(await owed()).toEqual([['Van 1', 241.5]]);
  });
});

describe("a courier's sheets", () => {
  const send = async (text, query = '') =>
    (
      await shop.request('POST', `/api/operator/courier-sheets?courier=Dune+Post${query}`, {
        token: OPERATOR_TOKEN,
        body: text,
        headers: { 'content-type': 'application/octet-stream' },
      })
    ).body;

  test("the manifest has the courier's columns, and a shopper's text stays text", async () => {
    const columns = [
      { field: 'cash_due', heading: 'COD' },
      { field: 'note', heading: 'Remarks' },
      { field: 'phone', heading: 'Mobile' },
    ];
    await call('POST', 'couriers', { name: 'Falcon', columns });
    const references = [await buy({ note: '=1+1' }), await buy({ delivery_method: 'pickup' })].map(
      referenceOf,
    );
    expect(await call('GET', `orders/manifest.csv?courier=falcon&references=${references}`)).toBe(
      "\uFEFFCOD,Remarks,Mobile\r\n120.75,'=1+1,050 1234567\r\n",
    );
  });

  test('a preview changes nothing, an import does what it said, and a second one nothing', async () => {
    const all = [await buy(), await buy(), await buy(), await buy()];
    const [a, b, c, d] = all.map(referenceOf);
    const sheet = `Daily report\n\nAWB No.;Shipper Ref;STATUS\n001;${a};In Transit\n002;${b.toLowerCase()};Delivered\n;;\n003;${c};RTO\n004;${d};Lost\n005;AF-1;Delivered\n`;
    const statuses = async () =>
      (await Promise.all(all.map(at.reread))).map(({ status }) => status);
    const preview = await send(sheet, '&dry_run=1');
    expect(preview.data.map(({ record, outcome }) => [record, outcome])).toEqual([
      [4, 'changed'],
      [5, 'changed'],
      [7, 'changed'],
      [8, 'skipped'],
      [9, 'skipped'],
    ]);
    expect(await statuses()).toEqual(Array(4).fill('placed'));

    expect(await send(sheet)).toEqual(preview);
    expect(await statuses()).toEqual(['dispatched', 'delivered', 'returned', 'placed']);
    expect((await at.reread(all[1])).parcel.url).toBe('https://track.example.com/?n=002');
    expect((await at.mailOf(all[1])).map(({ subject }) => subject).join()).not.toMatch(
      /on its way/,
    );
    expect((await send(sheet)).data.slice(0, 3).map(({ outcome }) => outcome)).toEqual(
      Array(3).fill('unchanged'),
    );

    await send('Tracking number,Status,Reason\n001,Undelivered,No answer');
    expect((await at.reread(all[0])).handling.activity.at(-1).detail).toBe('No answer');
    expect((await send('Name,Price\nA,1')).message).toMatch(/needs two of these columns/);
  });
});
