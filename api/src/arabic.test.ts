import { eq } from 'drizzle-orm';
import { products, variants } from './domains/catalog/catalog-tables';
import { taxDocuments } from './domains/ordering/invoices/invoice-tables';
import { orders } from './domains/ordering/orders/order-tables';
import { ADDRESS, SETTINGS, shopDriver } from './testing/shop-driver';
import { newEmail, registration, withCustomers } from './testing/test-customers';
import { openTestShop } from './testing/test-shop';

const [CASH, CARD, TAMARA, TABBY] = [1, 2, 3, 4];
const NAME = 'زيت السمك (60 كبسولة)';
const ARABIC = /\p{Script=Arabic}/u;
let shop, english, arabic, people;

const inArabic = (url) => `${url}${url.includes('?') ? '&' : '?'}locale=ar`;
const call = (method, url, body, token) => shop.request(method, inArabic(url), { body, token });
const setLanguages = (languages) => shop.operator('PUT', '/api/operator/settings', { languages });
const plain = (text) => text.replace(/[\u2066-\u2069]/g, '');
/** Whatever is Latin in an Arabic text, but for links and what has been isolated. */
const strayLatin = (text) => text.replace(/\u2068.*?\u2069|http\S+/g, '').match(/[a-z]+/gi) ?? [];

const ARABIC_BUYER = {
  address: { emirate: 'دبي', area: 'البرشاء', street: 'شارع 12', building: 'برج النخيل' },
};

async function product(variant = {}) {
  const id = await english.product('A', { value: '60 capsules', ...variant });
  const [{ productId }] = await shop.db
    .update(variants)
    .set({ valueAr: '60 كبسولة' })
    .where(eq(variants.id, id))
    .returning();
  await shop.db.update(products).set({ nameAr: 'زيت السمك' }).where(eq(products.id, productId));
  return id;
}
const order = async (changes = {}) =>
  arabic.place(await arabic.cartOf([[await product(), 1]]), { ...ARABIC_BUYER, ...changes });

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  english = shopDriver(shop);
  arabic = shopDriver({
    ...shop,
    request: (method, url, options) => shop.request(method, inArabic(url), options),
  });
  people = withCustomers(shop);
  await shop.operator('PUT', '/api/operator/settings', {
    ...SETTINGS,
    shop_name_ar: 'عافية',
    shop_phone: '+971 4 000 0000',
  });
});
afterAll(() => shop.close());
beforeEach(async () => {
  shop.setTime('2027-03-01T06:00:00Z');
  await setLanguages('en,ar');
});

describe('the language of a call', () => {
  const refusal = async (query, headers) =>
    (await shop.request('GET', `/api/me${query}`, { headers })).body.message;
  const SIGN_IN = 'Please sign in to continue';

  test('comes from ?locale= alone, in a shop that has the language', async () => {
    for (const tag of ['ar', 'AR', 'ar-AE', 'en&locale=ar'])
      expect(await refusal(`?locale=${tag}`)).toBe('يرجى تسجيل الدخول للمتابعة');
    for (const tag of ['', 'fr', 'arabic', '%00', 'constructor'])
      expect(await refusal(`?locale=${tag}`)).toBe(SIGN_IN);
    expect(await refusal('', { 'accept-language': 'ar' })).toBe(SIGN_IN);
    await setLanguages('en');
    expect(await refusal('?locale=ar')).toBe(SIGN_IN);
    expect((await setLanguages('ar')).status).toBe(422);
  });

  test("is English for an operator's, and is in the OpenAPI document", async () => {
    const missing = await shop.operator('GET', '/api/operator/orders/AF-0?locale=ar');
    expect(missing.body.message).toBe('Order not found');
    const { paths } = (await shop.request('GET', '/api/openapi.json')).body;
    expect(paths['/api/checkout'].post.parameters.map(({ name }) => name)).toContain('locale');
  });

  test("gives the shop's Arabic name, and the English of what has none", async () => {
    await shop.operator('PUT', '/api/operator/settings', { store_address: 'Demo Mall' });
    const { data } = (await call('GET', '/api/settings')).body;
    await shop.operator('PUT', '/api/operator/settings', { store_address_ar: 'ديمو مول' });
    expect(Object.fromEntries(data.map(({ key, value }) => [key, value]))).toMatchObject({
      languages: 'en,ar',
      shop_name: 'عافية',
      store_address: 'Demo Mall',
    });
  });

  test('does not make a repeated write a second one', async () => {
    const body = {
      product_variant_id: await product(),
      quantity: 1,
      idempotency_key: 'k'.repeat(20),
    };
    await shop.request('POST', '/api/cart/add', { body });
    const [item] = (await call('POST', '/api/cart/add', body)).body.cart_items;
    expect([item.quantity, item.product.name]).toEqual([1, 'زيت السمك']);
  });

  test('never reaches a call that runs beside it', async () => {
    const cart = await english.cartOf([[await product(), 1]]);
    const drivers = Array.from({ length: 20 }, (_, at) => (at % 2 ? arabic : english));
    const answers = await Promise.all(drivers.map((driver) => driver.getCart(cart)));
    expect(answers.map(({ bytes }) => ARABIC.test(bytes.toString()))).toEqual(
      drivers.map((driver) => driver === arabic),
    );
  });
});

describe('in Arabic', () => {
  test('every field error is translated, with its values', async () => {
    const { body } = await call('POST', '/api/checkout', {
      delivery_method: 'standard',
      customer: { first_name: 'a'.repeat(81), email: 'x', phone_number: '1' },
      address: { emirate: 'مسقط' },
      expected_total: -1,
    });
    expect(body.errors).toMatchObject({
      cart_uuid: ['هذا الحقل مطلوب'],
      'customer.first_name': ['يجب ألا يزيد عدد الأحرف على 80'],
      'address.emirate': ['يرجى اختيار الإمارة'],
      expected_total: ['يجب ألا تقل القيمة عن 0'],
    });
    expect(strayLatin([body.message, ...Object.values(body.errors)].join())).toEqual([]);
  });

  test('a limit says how long to wait, in the right plural', async () => {
    const ask = () =>
      call('POST', '/api/authentication/forgot-password', { email: 'a@example.com' });
    for (let tries = 0; tries < 5; tries += 1) await ask();
    const waits = [];
    for (const minutes of [0, 10, 3, 1]) {
      shop.advance(minutes);
      waits.push((await ask()).body.message.split('بعد ')[1]);
    }
    expect(waits).toEqual(['15 دقيقة', '5 دقائق', 'دقيقتين', 'دقيقة']);
  });

  test('a cart names its changes and its days, and takes a code in Arabic digits', async () => {
    const id = await product();
    await shop.operator('POST', '/api/operator/coupons', {
      code: 'EID25',
      amount_off: 25,
      min_total: 150,
    });
    const cart = await arabic.cartOf([[id, 3]], 'eid٢٥');
    await english.patch(id, { stock: 2, shelf_price: 50 });
    const { notices, delivery } = (await arabic.getCart(cart)).body;
    expect(notices.map(({ message }) => plain(message))).toEqual([
      `تتوفر قطعتان فقط من ${NAME}`,
      `انخفض سعر ${NAME} من 105.00 د.إ إلى 50.00 د.إ`,
      'يتطلب الرمز EID25 سلة بقيمة 150.00 د.إ أو أكثر',
    ]);
    expect(delivery.standard.promise).toBe('يصل الثلاثاء 2 مارس أو الأربعاء 3 مارس');
    expect(delivery.express.promise).toBe('يصل يوم الاثنين 1 مارس بحلول الساعة 2:00 مساءً');
  });

  test("the ways to pay have their words, and leave a lender's amount to the page", async () => {
    const { providers } = (await call('GET', '/api/checkout/terms')).body.data;
    const words = providers.flatMap(({ method: { label, snippet, returns = {} } }) => [
      label,
      snippet?.text ?? [],
      snippet?.details ?? [],
      Object.values(returns),
    ]);
    expect(strayLatin(words.join())).toEqual([]);
    expect(providers.find(({ provider }) => provider === TABBY).method.snippet.text).toContain(
      '{amount}',
    );
  });

  test.each([
    ['أبو ظبي', 'Abu Dhabi', 'أبوظبي'],
    ['راس الخيمه', 'Ras Al Khaimah', 'رأس الخيمة'],
  ])('the emirate %s is saved under its key', async (typed, emirate, emirate_name) => {
    const shopper = await people.register();
    const { body } = await shopper.call('POST', inArabic('/api/addresses'), {
      ...ADDRESS,
      emirate: typed,
    });
    expect(body.data).toMatchObject([{ emirate, emirate_name }]);
  });
});

describe('an order placed in Arabic', () => {
  test('keeps both names, and is read in the language of each call', async () => {
    const placed = await order();
    const { reference_number: reference, items } = placed.data;
    await shop.db
      .update(products)
      .set({ nameAr: 'آخر' })
      .where(eq(products.id, items[0].product.id));
    const url = `/api/orders/${reference}?token=${placed.order_token}`;
    expect((await call('GET', url)).body.data).toMatchObject({
      language: 'ar',
      status: 'placed',
      status_label: 'تم الطلب',
      items: [{ product: { name: 'زيت السمك' }, variant: { value: '60 كبسولة' } }],
      payment: { label: 'الدفع عند الاستلام' },
      address: { emirate: 'Dubai', emirate_name: 'دبي' },
      documents: [{ title: 'فاتورة' }],
    });
    expect((await shop.request('GET', url)).body.data).toMatchObject({
      language: 'ar',
      items: [{ product: { name: 'A' } }],
      promise: 'Arrives Tue 2 Mar or Wed 3 Mar',
    });
    const [invoice] = await shop.db
      .select()
      .from(taxDocuments)
      .where(eq(taxDocuments.orderReference, reference));
    expect(invoice.content.lines[0]).toMatchObject({
      description: 'A (60 capsules)',
      descriptionAr: NAME,
    });
  });

  test('is tracked by Arabic digits, and one from before Arabic shows its English', async () => {
    const { reference_number: reference } = (await order()).data;
    const thisOne = eq(orders.reference, reference);
    const [{ lines }] = await shop.db.select().from(orders).where(thisOne);
    const old = Object.entries(lines[0]).filter(([key]) => !key.endsWith('Ar'));
    await shop.db
      .update(orders)
      .set({ lines: [Object.fromEntries(old)] })
      .where(thisOne);
    const { body } = await call('POST', '/api/orders/track', {
      reference_number: reference.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]),
      contact: '٠٥٠١٢٣٤٥٦٧',
    });
    expect(body.data.items[0].product.name).toBe('A');
  });

  test('has every e-mail in Arabic, whoever causes it', async () => {
    const placed = await order();
    for (const status of ['packed', 'dispatched', 'delivered'])
      await english.setStatus(placed, status);
    await english.refund(placed, { amount: 10, reason: 'تالف' });
    const mail = await english.mailOf(placed);
    expect(mail).toHaveLength(3);
    for (const { subject, text, html } of mail) {
      expect(strayLatin(subject + text)).toEqual([]);
      expect(subject).toContain(`\u2068${placed.data.reference_number}\u2069`);
      expect(text).toMatch(/shop\.example\.com\/ar\/[^]*\u2068\+971 4 000 0000\u2069/);
      expect(html).toContain('<html lang="ar" dir="rtl">');
    }
    expect(mail[0].text).toContain(NAME);
  });

  test('is written to in English once the shop has no Arabic pages to link to', async () => {
    const placed = await order();
    await setLanguages('en');
    await english.cancel(placed);
    const { subject, text } = (await english.mailOf(placed)).at(-1);
    expect(subject).toMatch(/is cancelled$/);
    expect(text).not.toContain('/ar/');
  });

  test.each([
    [CARD, 'stripe', { locale: 'ar' }],
    [TAMARA, 'tamara', { locale: 'ar_SA' }],
    [TABBY, 'tabby', { lang: 'ar' }],
  ])("is paid on provider %i's Arabic page, and comes back under /ar", async (id, slug, sent) => {
    const placed = await order({ payment_provider: id });
    const asked = shop.domains.fakes.exchanges.findLast(
      ({ provider, path }) => provider === slug && path.includes('checkout'),
    );
    expect(asked.sent).toMatchObject(sent);
    expect(JSON.stringify(asked.sent)).toContain(NAME);
    const page = await shop.request('GET', new URL(placed.redirect_url).pathname);
    expect(page.body).toMatch(/<html lang="ar" dir="rtl">[^]*120\.75 د\.إ/);
    expect(await english.follow(await english.choose(placed, 'pay'))).toBe(
      `/ar/checkout/order-confirmation?reference=${placed.data.reference_number}`,
    );
    await english.settle();
  });

  test('does not resume an unpaid page that is in English', async () => {
    const cart = await english.cartOf([[await product(), 1]]);
    const first = await english.place(cart, { payment_provider: CARD });
    const second = await arabic.place(cart, { payment_provider: CARD });
    expect((await english.reread(first)).status).toBe('cancelled');
    expect(await english.follow(await english.choose(second, 'cancel'))).toBe(
      '/ar/checkout?payment=cancelled',
    );
    await english.settle();
  });
});

test('a subscription reminds and renews in the language that it was started in', async () => {
  const shopper = await people.register();
  const [kept, gone] = [await product(), await product()];
  const { body } = await shopper.call('POST', inArabic('/api/subscriptions'), {
    items: [kept, gone].map((id) => ({ product_variant_id: id, quantity: 1 })),
    interval_months: 2,
    delivery_method: 'standard',
    ...ARABIC_BUYER,
    payment_provider: CASH,
    expected_total: 210,
  });
  expect(body.data).toMatchObject({ language: 'ar', status_label: 'نشط' });
  await english.patch(gone, { stock: 0 });
  for (const day of ['04-27', '05-01']) {
    shop.setTime(`2027-${day}T06:00:00Z`);
    await shop.jobs.sweepNow('renew-subscriptions');
  }
  // All but the first, which confirmed an account that was opened in English.
  const texts = (await people.mailTo(shopper.email)).slice(0, -1).map(({ text }) => text);
  expect(texts).toHaveLength(5);
  expect(strayLatin(texts.join())).toEqual([]);
  expect(texts.join()).toContain('كل شهرين');
  expect(texts.join()).toContain(`/ar/subscription/manage/${body.data.id}`);
});

test("an account's e-mail is in Arabic if the call is, or if the customer is", async () => {
  const details = registration();
  const { token } = (await call('POST', '/api/authentication/register', details)).body.data;
  expect((await call('GET', '/api/session', undefined, token)).body.customer.language).toBe('ar');
  await people.auth('forgot-password', details);
  const other = await people.register();
  await call('POST', '/api/authentication/request-magic-link', { email: other.email });

  const links = async ({ email }) =>
    (await people.mailTo(email)).map(({ text }) => /example\.com(\S+)\?/.exec(text)[1]);
  expect(await links(details)).toEqual(['/ar/reset-password', '/ar/confirm-email']);
  expect(await links(other)).toEqual(['/ar/login', '/confirm-email']);
});

test('each stock alert goes out in the language that it was asked in', async () => {
  const id = await product({ stock: 0 });
  const [first, second] = [newEmail(), newEmail()];
  await call('POST', '/api/stock-alerts', { product_variant_id: id, email: first });
  await shop.request('POST', '/api/stock-alerts', {
    body: { product_variant_id: id, email: second },
  });
  await english.patch(id, { stock: 5 });
  await shop.jobs.sweepNow('send-stock-alerts');
  expect(await people.mailTo(first)).toMatchObject([{ subject: `متوفر من جديد: ${NAME}` }]);
  expect(await people.mailTo(second)).toMatchObject([
    { subject: 'A (60 capsules) is back in stock' },
  ]);
});
