import { BREAKDOWNS } from '@afiya/contracts/backoffice/report-names';
import { readFileSync } from 'node:fs';
import { SETTINGS, shopDriver } from '../../../../testing/shop-driver';
import { PASSWORD, person, withCustomers } from '../../../../testing/test-customers';
import { openTestShop } from '../../../../testing/test-shop';
import { importDriver } from '../testing/import-driver';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.csv`, import.meta.url), 'utf8');
const FILES = {
  customers: fixture('shopify-customers'),
  orders: fixture('shopify-orders'),
  codes: fixture('shopify-discounts'),
  reviews: fixture('judgeme-reviews'),
};

let shop, at, send, people, member, reports;
const get = async (path) => (await shop.operator('GET', `/api/operator/${path}`)).body;
const rows = async (query) => (await shop.database.run(query)).rows;
const countsOf = ({ created, updated, unchanged, skipped }) => [
  created,
  updated,
  unchanged,
  skipped.map(({ record }) => record),
];
const importAll = async (files) => {
  const all = {};
  for (const [kind, file] of Object.entries(files)) all[kind] = (await send(file)).body;
  return all;
};

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  [at, people, { send }] = [shopDriver(shop), withCustomers(shop), importDriver(shop)];
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  member = await people.register(person('member@example.com'));
  await send(fixture('shopify-honey'));
  await shop.database.run('delete from outbox');
  expect((await send(FILES.orders, 'dry_run=1')).body.created).toBe(3);
  expect(await rows('select from orders')).toEqual([]);
  reports = await importAll(FILES);
});
afterAll(() => shop.close());

async function signIn(email) {
  await people.auth('request-magic-link', { email });
  const [{ text }] = (await get(`mail?to=${email}`)).data;
  return (await people.auth('login-with-magic-link', { token: /token=([\w-]+)/.exec(text)![1] }))
    .body.data.token;
}

test('each file is known by its header, and a bad record is skipped with its number', () => {
  expect(
    Object.entries<any>(reports).map(([kind, report]) => [kind, report.kind, ...countsOf(report)]),
  ).toEqual([
    ['customers', 'customers', 2, 1, 0, [4]],
    ['orders', 'orders', 3, 0, 0, [4]],
    ['codes', 'codes', 3, 0, 0, []],
    ['reviews', 'reviews', 3, 0, 0, [5]],
  ]);
  expect(reports.orders.unfulfilled).toEqual(['#1004']);
  expect(JSON.stringify([reports, shop.logged])).not.toMatch(/dubai@|192\.0\.2/i);
});

test('history moves no stock or money, sends nothing, and cannot be worked on', async () => {
  expect([
    await rows('select from outbox'),
    await rows('select from tax_documents'),
    await rows("select stock from variants where sku = 'HONEY-250'"),
  ]).toEqual([[], [], [{ stock: 30 }]]);
  expect((await get('today')).to_send.total).toBe(0);
  const [found] = (await get('orders?q=1001')).data;
  expect(found).toMatchObject({
    former_number: '#1001',
    status: 'delivered',
    total: { amount: 189 },
    discount: { amount: 21 },
  });
  expect(
    found.items.map(({ product, total }) => [product.name, product.id > 0, total.amount]),
  ).toEqual([
    ['Sidr Honey', true, 113.4],
    ['Retired Tonic', false, 75.6],
  ]);
  const [open] = (await get('orders?q=%231004')).data;
  for (const refused of [
    at.refund({ data: found }, { restock: true }),
    at.correct({ data: open }, { note: 'x' }),
    at.setStatus({ data: open }, 'packed'),
  ])
    expect((await refused).body.message).toMatch(/imported as history/);
  expect((await get('orders')).data.map((order) => order.former_number)).toEqual([
    '#1004',
    '#1003',
    '#1001',
  ]);
});

test('reports leave history out unless they are asked, and then mark it', async () => {
  const may = 'from=2026-05-01&to=2026-05-31';
  expect((await get(`reports/overview?${may}`)).current.total.amount).toBe(0);
  expect((await get(`reports/overview?${may}&imported=1`)).current).toMatchObject({
    orders: 2,
    total: { amount: 221 },
    imported: { amount: 221 },
  });
  for (const name of BREAKDOWNS) {
    const { current, data } = await get(`reports/${name}?${may}&imported=1`);
    expect([name, current.total.amount, [...new Set(data.map(({ detail }) => detail))]]).toEqual([
      name,
      221,
      ['Imported'],
    ]);
  }
});

test('customers keep their details, consent and totals, and an account is not overwritten', async () => {
  expect((await get('customers/dubai@example.com')).data).toMatchObject({
    phone_number: '+971501234567',
    orders_count: 2,
    spent: { amount: 246.75 },
    imported: { tags: ['vip', 'wholesale'] },
    notes: [{ text: 'Prefers mornings' }],
    addresses: [{ is_default: true, address: { emirate: 'Dubai', building: 'Palm Court' } }, {}],
  });
  expect((await get('customers/abroad@example.com')).data).toMatchObject({
    addresses: [],
    spent: { amount: 32 },
    imported: { address: '1 Sample Road, Leeds, ENG, GB' },
  });
  expect((await shop.request('GET', '/api/me', { token: member.token })).body).toMatchObject({
    customer: { first_name: 'Test' },
    addresses: [],
  });
  expect(
    await rows('select email, source from marketing_contacts where is_subscribed order by 1'),
  ).toEqual([
    { email: 'dubai@example.com', source: 'Shopify' },
    { email: 'member@example.com', source: 'Shopify' },
  ]);
  expect(
    (await people.auth('login', { email: 'dubai@example.com', password: PASSWORD })).status,
  ).toBe(401);
});

test('codes keep their terms and uses, and one with unknown terms is paused with the reason', async () => {
  const codes = Object.fromEntries((await get('coupons')).data.map((each) => [each.code, each]));
  expect(codes).toMatchObject({
    WELCOME10: {
      state: 'active',
      percent_off: 10,
      uses: 7,
      max_uses: 100,
      max_uses_per_customer: 1,
      starts_on: '2026-01-15',
      ends_on: '2030-12-31',
    },
    FLYER25: {
      state: 'paused',
      amount_off: { amount: 25 },
      paused_because: expect.stringMatching(/dirhams or units/),
    },
    HONEY5: { state: 'paused', paused_because: expect.stringMatching(/which products/) },
  });
  const cart = await at.cartOf(
    [[await at.product('A'), 1]],
    await at.code({ percent_off: 5, first_order_only: true }),
  );
  const customer = {
    first_name: 'T',
    last_name: 'S',
    email: 'abroad@example.com',
    phone_number: '0507770000',
  };
  expect((await at.checkout(cart, { customer })).body.message).toMatch(/first order only/);
});

test('reviews keep their dates and replies, and only one with an order is verified', async () => {
  const { reviews } = (await shop.request('GET', '/api/product/sidr-honey')).body.data;
  expect(reviews).toMatchObject([
    { author: 'Test V.', verified_purchase: false },
    {
      text: 'Lovely\nThick and dark.',
      verified_purchase: true,
      rated_at: '2026-05-20T14:24:00.000Z',
      reply: { text: 'Thank you!' },
    },
  ]);
});

test('the same files change nothing, also after a spreadsheet has saved them', async () => {
  const resaved = (file) =>
    Buffer.from(
      `\uFEFF${file.replace(/(\d{4})-(\d\d)-(\d\d) (\d\d:\d\d):\d\d (\+0400|UTC)/g, '$3/$2/$1 $4 $5').replaceAll(/,(?! )/g, '\t')}`,
      'utf16le',
    );
  for (const files of [
    FILES,
    Object.fromEntries(Object.entries(FILES).map(([kind, file]) => [kind, resaved(file)])),
  ])
    expect(
      Object.values<any>(await importAll(files)).map(({ created, updated }) => created + updated),
    ).toEqual([0, 0, 0, 0]);
  const doubtful = FILES.orders.replace(/2026-\d\d-\d\d/g, '05/06/2026');
  expect((await send(doubtful)).body).toMatchObject({
    code: 'ambiguous_date',
    message: expect.stringMatching(/day or the month first/),
  });
});

test('the last check sets the files beside the shop, once however often they were imported', async () => {
  await send('Redirect from,Redirect to\n/old-page,/product/sidr-honey');
  const { kinds } = (await get('imports/last-check')).data;
  expect(kinds.find(({ kind }) => kind === 'orders')).toMatchObject({
    skipped: 1,
    in_files: { count: 4, total: { amount: 288.75 } },
    in_shop: { count: 3, total: { amount: 288.75 } },
  });
  expect(kinds.map(({ kind, file_names }) => [kind, file_names.length])).toEqual(
    ['products', 'redirects', 'customers', 'orders', 'codes', 'reviews'].map((kind) => [kind, 1]),
  );
});

test('a later export adds what is new, and one that fails leaves nothing', async () => {
  const many = Array.from(
    { length: 600 },
    (_, n) => `'${n},T,S,later${n}@example.com,yes,,,,,,,,0,0,,`,
  ).join('\n');
  await shop.database.run(
    "alter table customers add constraint stop check (email <> 'later599@example.com')",
  );
  await expect(send(`${FILES.customers}${many}`)).rejects.toThrow(/violates check/);
  await shop.database.run('alter table customers drop constraint stop');
  expect([
    await rows("select from customers where email like 'later%'"),
    await rows("select from marketing_contacts where email like 'later%'"),
  ]).toEqual([[], []]);

  expect(countsOf((await send(FILES.orders.replace('unfulfilled', 'fulfilled'))).body)).toEqual([
    0,
    1,
    2,
    [4],
  ]);
  expect(countsOf((await send(FILES.codes.replace(',7,', ',9,'))).body)).toEqual([0, 1, 2, []]);
});

test('an older export does not reopen an order that is finished', async () => {
  expect((await send(FILES.orders)).body).toMatchObject({ updated: 0, unfulfilled: [] });
  expect((await get('orders?q=%231004')).data[0].status).toBe('delivered');
});

test("a review's time is in UTC, also when a spreadsheet has dropped the word", async () => {
  const { body } = await send(FILES.reviews.replaceAll(' UTC', ''));
  expect(countsOf(body)).toEqual([0, 0, 3, [5]]);
});

test('what is exported goes into another shop whole', async () => {
  const other = await openTestShop();
  try {
    const theirs = importDriver(other);
    await theirs.send(fixture('shopify-honey'));
    const created = [];
    for (const kind of Object.keys(FILES))
      created.push(
        countsOf(
          (await theirs.send((await shop.operator('GET', `/api/operator/export/${kind}`)).bytes))
            .body,
        ),
      );
    expect(created).toEqual([3, 3, 4, 3].map((count) => [count, 0, 0, []]));
    const totals = async (one) =>
      (
        await one.database.run(
          'select former_number, total, refunded, status from orders order by 1',
        )
      ).rows;
    expect(await totals(other)).toEqual(await totals(shop));
  } finally {
    await other.close();
  }
});

test('a customer signs in by a link to their history, can delete it, and is not brought back', async () => {
  const token = await signIn('dubai@example.com');
  const mine = (await shop.request('GET', '/api/me/export', { token })).body;
  expect(mine).toMatchObject({
    orders: [{ former_number: '#1004' }, { former_number: '#1001' }],
    ratings: [{ stars: 5 }],
    from_our_earlier_shop: { tags: ['vip', 'wholesale'] },
  });
  expect(
    (await shop.request('GET', `/api/reorder/${mine.orders[1].reference_number}`, { token })).body
      .data,
  ).toMatchObject({ items: [{ quantity: 3 }] });

  expect((await shop.request('DELETE', '/api/me', { token, body: {} })).status).toBe(200);
  await importAll(FILES);
  for (const table of ['customers', 'orders', 'ratings', 'marketing_contacts', 'addresses'])
    expect(JSON.stringify(await rows(`select * from ${table}`))).not.toMatch(
      /dubai@|12 Example Street/,
    );
});

test('a later export updates an order that has only a phone number', async () => {
  const sendOrder = (email, status) =>
    send(
      `Name,Email,Financial Status,Total,Created at,Lineitem quantity,Lineitem name,Lineitem price,Phone\n#2001,${email},${status},50,2026-06-01 10:00,1,Tonic,50,0501112222`,
    );
  const stored = () =>
    rows("select email, payment_status from orders where former_number = '#2001'");
  await sendOrder('', 'pending');
  await sendOrder('', 'paid');
  expect(await stored()).toEqual([{ email: '', payment_status: 'paid' }]);
  await sendOrder('phone@example.com', 'paid');
  expect(await stored()).toEqual([{ email: 'phone@example.com', payment_status: 'paid' }]);
});
