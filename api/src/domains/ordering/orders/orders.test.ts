import { randomUUID } from 'node:crypto';
import { ADDRESS, SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { openTestShop } from '../../../testing/test-shop';
import { taxDocuments } from '../invoices/invoice-tables';

let shop, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  at = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  shop.routes.identifyWith(async (token) =>
    /^customer-\d+$/.test(token)
      ? { kind: 'customer', customerId: Number(token.slice(9)), isStaff: false }
      : null,
  );
});
beforeEach(() => shop.setTime('2027-03-01T06:00:00Z'));
afterAll(() => shop.close());

const oneA = async (variant?) => {
  const A = await at.product('A', variant);
  return { A, cart: await at.cartOf([[A, 1]]) };
};
const documentsOf = async ({ data }) =>
  (await shop.db.select().from(taxDocuments).orderBy(taxDocuments.id)).filter(
    (each) => each.orderReference === data.reference_number,
  );

describe('checkout', () => {
  test('10 C come to 121.85 with VAT 5.80 in the order, the e-mail and the invoice', async () => {
    const C = await at.product('C');
    const cart = await at.cartOf([[C, 10]]);
    const placed = await at.place(cart);
    expect(placed.redirect_url).toBeUndefined();
    expect(placed.data).toMatchObject({
      reference_number: expect.stringMatching(/^AF(-[\dA-Z]{4}){3}$/),
      status: 'placed',
      total: { amount: 121.85, currency: 'AED' },
      vat: { amount: 5.8 },
      delivery_fee: { amount: 15.75 },
      payment: { provider: 1, status: 'unpaid' },
      customer: { phone_number: '+971501234567' },
      address: { city: 'Dubai', country: 'United Arab Emirates', nearest_landmark: null },
      promise: 'Arrives Tue 2 Mar or Wed 3 Mar',
    });
    const [mail] = await at.mailOf(placed);
    expect(mail.text).toContain('Total (Includes AED 5.80 VAT): AED 121.85');
    expect(mail.html).toContain('AED 121.85');
    expect((await documentsOf(placed))[0].content).toMatchObject({
      total: 12185,
      vat: 580,
      lines: [
        { total: 10610, vat: 505 },
        { total: 1575, vat: 75 },
      ],
    });
    expect(await at.stockOf(C)).toBe(10);
    expect((await at.getCart(cart)).status).toBe(404);
  });

  test('every unit of Buy 1 Get 1 leaves stock, and the order keeps its own prices', async () => {
    const A = await at.product('A', { buyOneGetOne: true });
    const placed = await at.place(await at.cartOf([[A, 4]]));
    await at.patch(A, { shelf_price: 1, buy_one_get_one: false });
    expect([(await at.reread(placed)).total.amount, await at.stockOf(A)]).toEqual([210, 16]);
    expect((await at.reread(placed)).items).toEqual(placed.data.items);
  });

  test('a price that rose is shown for approval, and nothing is placed', async () => {
    const { A, cart } = await oneA();
    await at.patch(A, { shelf_price: 115.5 });
    expect(await at.checkout(cart)).toMatchObject({
      status: 409,
      body: { code: 'total_changed', message: expect.stringContaining('AED 131.25') },
    });
    expect(await at.stockOf(A)).toBe(20);
    expect((await at.place(cart, { expected_total: 131.25 })).data.total.amount).toBe(131.25);
  });

  test('express is refused outside Dubai and outside its hours', async () => {
    const { cart } = await oneA();
    const express = (emirate) =>
      at.checkout(cart, { delivery_method: 'express', address: { ...ADDRESS, emirate } });
    expect((await express('Sharjah')).body.message).toBe(
      'Express Delivery is only available in Dubai',
    );
    shop.setTime('2027-03-01T14:00:01Z');
    expect((await express('Dubai')).body.message).toContain('09:00 AM to 06:00 PM');
    shop.setTime('2027-03-01T13:59:00Z');
    expect((await express('Dubai')).body.data).toMatchObject({
      total: { amount: 131.25 },
      promise: 'Arrives by 9:59 PM on Mon 1 Mar',
    });
  });

  test('a pickup costs what its goods do, and keeps no address', async () => {
    const { data } = await at.place((await oneA()).cart, { delivery_method: 'pickup' });
    expect(data).toMatchObject({ address: null, total: { amount: 105 } });
  });

  test('an order of 0.00 needs no provider, and a pickup no address', async () => {
    const cart = await at.cartOf([[await at.product('A'), 1]], await at.code({ percent_off: 100 }));
    const placed = await at.place(cart, {
      delivery_method: 'pickup',
      address: undefined,
      payment_provider: 2,
    });
    expect(placed.redirect_url).toBeUndefined();
    expect(placed.data).toMatchObject({
      status: 'placed',
      address: null,
      payment: { status: 'paid' },
    });
    expect((await at.cancel(placed)).body.data.status).toBe('cancelled');
  });

  test('each wrong field is named', async () => {
    const customer = {
      first_name: ' ',
      last_name: 'S',
      email: 'nobody@',
      phone_number: '0511234567',
    };
    const { body } = await at.checkout((await oneA()).cart, {
      customer,
      address: { ...ADDRESS, emirate: 'Muscat' },
    });
    expect(body.errors).toEqual({
      'customer.first_name': ['Please enter your first name'],
      'customer.email': ['Please enter a valid email address'],
      'customer.phone_number': ['Please enter a valid phone number'],
      'address.emirate': ['Please choose an emirate'],
    });
  });

  test("a shopper's text stays text in the e-mail", async () => {
    const customer = {
      first_name: '<img src=x>\r\nBcc: x',
      last_name: 'S',
      email: 'text@example.com',
      phone_number: '0501234567',
    };
    const [mail] = await at.mailOf(await at.place((await oneA()).cart, { customer }));
    expect(mail.html).toContain('&#60;img src=x&#62;');
    expect(mail.html).not.toContain('<img');
  });
});

describe('who sees an order', () => {
  test('its owner and the holder of its token, and every miss gets one answer', async () => {
    const placed = await at.place((await oneA()).cart, {}, 'customer-1');
    const path = `/api/orders/${placed.data.reference_number}`;
    expect((await shop.request('GET', path, { token: 'customer-1' })).body.data).toEqual(
      placed.data,
    );
    expect((await shop.request('GET', `${path}?token=${placed.order_token}`)).status).toBe(200);
    const misses = await Promise.all([
      shop.request('GET', path),
      shop.request('GET', `${path}?token=wrong`, { token: 'customer-2' }),
      shop.request('GET', '/api/orders/AF-0000-0000-0000'),
      shop.request('GET', placed.data.documents[0].url.split('?')[0]),
      shop.request('POST', `${path}/cancel`, { body: {} }),
      shop.request('POST', '/api/orders/track', {
        body: { reference_number: placed.data.reference_number, contact: 'other@example.com' },
      }),
      shop.request('POST', '/api/orders/track', {
        body: { reference_number: placed.data.reference_number, contact: '050 765 4321' },
      }),
      shop.request('POST', '/api/orders/track', { body: { reference_number: '?' } }),
    ]);
    expect(new Set(misses.map(({ status, body }) => `${status} ${body.message}`))).toEqual(
      new Set(['404 We could not find an order with those details']),
    );
  });

  test('the number alone shows the timeline; with e-mail or phone, the order but not its token', async () => {
    const { data, order_token } = await at.place((await oneA()).cart);
    const reference_number = ` ${data.reference_number.toLowerCase().replaceAll('-', ' ')}`;
    const track = async (contact?) =>
      (await shop.request('POST', '/api/orders/track', { body: { reference_number, contact } }))
        .body.data;
    expect(Object.keys(await track())).toEqual([
      'reference_number',
      'status',
      'status_label',
      'timeline',
    ]);
    for (const contact of [data.customer.email.toUpperCase(), '00971 50 123 4567']) {
      expect((await track(contact)).items).toEqual(data.items);
      expect(JSON.stringify(await track(contact))).not.toContain(order_token);
    }
  });

  test("a customer's list is paged, and leaves out attempts that came to nothing", async () => {
    const references = [];
    for (const payment_provider of [1, 1, 2, 1]) {
      references.push(
        (await at.place((await oneA()).cart, { payment_provider }, 'customer-7')).data
          .reference_number,
      );
    }
    const { body } = await shop.request('GET', '/api/orders?per_page=2', { token: 'customer-7' });
    expect(body.data.map((order) => order.reference_number)).toEqual([
      references[3],
      references[1],
    ]);
    expect(body.meta).toMatchObject({ total: 3, last_page: 2 });
    const waiting = (await shop.operator('GET', '/api/operator/orders?status=pending_payment'))
      .body;
    expect([waiting.meta.total, waiting.data[0].reference_number]).toEqual([1, references[2]]);
  });
});

describe('after placing', () => {
  test.each([
    ['standard', 'dispatched', 'ready_for_pickup', 'is on its way'],
    ['pickup', 'ready_for_pickup', 'dispatched', 'is ready for pickup'],
  ])(
    'a %s order goes step by step, and cash is paid on delivery',
    async (delivery_method, step, wrongStep, subject) => {
      const placed = await at.place((await oneA()).cart, { delivery_method });
      const answers = [];
      for (const status of [
        'delivered',
        'packed',
        wrongStep,
        step,
        step,
        'placed',
        'delivered',
        'cancelled',
      ]) {
        answers.push((await at.setStatus(placed, status)).status);
      }
      expect(answers).toEqual([409, 200, 409, 200, 200, 409, 200, 409]);
      const order = await at.reread(placed);
      expect(order.timeline.map(({ status }) => status)).toEqual([
        'placed',
        'packed',
        step,
        'delivered',
      ]);
      expect(order.payment.status).toBe('paid');
      expect((await at.mailOf(placed)).map((mail) => mail.subject)).toEqual([
        expect.stringContaining('is confirmed'),
        expect.stringContaining(subject),
      ]);
    },
  );

  test('cancelling returns the stock and the code once, and credits the invoice', async () => {
    const [A, code] = [await at.product('A'), await at.code({ percent_off: 10, max_uses: 1 })];
    const placed = await at.place(await at.cartOf([[A, 3]], code));
    await Promise.all([at.cancel(placed), at.cancel(placed), at.setStatus(placed, 'cancelled')]);
    expect(await at.stockOf(A)).toBe(20);
    expect((await at.reread(placed)).documents.map(({ kind }) => kind)).toEqual([
      'invoice',
      'credit_note',
    ]);
    expect(
      (await at.mailOf(placed)).map(({ text }) => text.includes('You have not been charged')),
    ).toEqual([false, true]);
    expect((await at.cartOf([[A, 1]], code)).coupon_code).toBe(code);
  });

  test('the shopper cannot cancel once it is packed', async () => {
    const placed = await at.place((await oneA()).cart);
    expect((await at.setStatus(placed, 'packed')).body.data.can_cancel).toBe(false);
    expect(await at.cancel(placed)).toMatchObject({
      status: 409,
      body: { message: expect.stringContaining('has been packed') },
    });
  });

  test('refunds stop at what was paid, and their credit notes add up to the invoice', async () => {
    const placed = await at.place(await at.cartOf([[await at.product('C'), 10]]));
    expect((await at.refund(placed, {})).body.code).toBe('nothing_to_refund');
    for (const status of ['packed', 'dispatched', 'delivered']) await at.setStatus(placed, status);
    const part = { amount: 10.61, idempotency_key: randomUUID() };
    await at.refund(placed, part);
    expect((await at.refund(placed, part)).body.data.payment).toMatchObject({
      status: 'partly_refunded',
      refunded: { amount: 10.61 },
    });
    expect((await at.refund(placed, { amount: 111.25 })).body.message).toBe(
      'Only AED 111.24 is left to refund',
    );
    expect((await at.refund(placed, {})).body.data.payment.status).toBe('refunded');
    expect((await documentsOf(placed)).slice(1).map(({ content }) => content.credit)).toMatchObject(
      [
        { valueBefore: 12185, amount: 1061, vat: 51 },
        { valueBefore: 11124, amount: 11124, vat: 529 },
      ],
    );
    for (const { url } of (await at.reread(placed)).documents) {
      const { headers, bytes } = await shop.request('GET', url);
      expect([headers['content-type'], bytes.subarray(0, 5).toString()]).toEqual([
        'application/pdf',
        '%PDF-',
      ]);
    }
  });

  test('a checkout that fails after taking a number leaves no gap', async () => {
    let broken = true;
    shop.domains.orders.on('placed', async () => {
      if (broken) throw new Error('Broken on purpose');
    });
    const { cart } = await oneA();
    await expect(at.checkout(cart)).rejects.toThrow('Broken on purpose');
    broken = false;
    const placed = await at.place(cart);
    expect(await at.mailOf(placed)).toHaveLength(1);
    const all = await shop.db.select().from(taxDocuments).orderBy(taxDocuments.id);
    for (const kind of ['invoice', 'credit_note']) {
      const numbers = all
        .filter((each) => each.kind === kind)
        .map(({ number }) => Number(number.slice(-6)));
      expect(numbers).toEqual(numbers.map((_, index) => index + 1));
    }
  });
});

test('the outbox page opens only by the link that start prints', async () => {
  const placed = await at.place((await oneA()).cart);
  const link = /\/api\/sandbox\S+/.exec(shop.notes.join('\n'))[0];
  expect((await shop.request('GET', link)).body).toContain(
    `Order ${placed.data.reference_number} is confirmed`,
  );
  expect((await shop.request('GET', `${link}&message=1`)).body).toContain('Thank you');
  expect((await shop.request('GET', '/api/sandbox/outbox?token=wrong&message=1')).status).toBe(404);
});
