import { shopDriver } from '../../../testing/shop-driver';
import { newEmail, person, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, auth, register, linkTo, mailTo, askForReviews;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  ({ auth, register, linkTo, mailTo, askForReviews } = withCustomers(shop));
  await askForReviews();
  await shop.operator('PUT', '/api/operator/settings', { shop_email: 'merchant@example.com' });
});
afterAll(() => shop.close());

/** The patch tells the index of the new product. */
async function indexed(name, stock = 20) {
  const id = await driver.product(name);
  await driver.patch(id, { stock });
  return id;
}

const buy = async (lines, { email, token, marketing_consent = true }) =>
  driver.place(await driver.cartOf(lines), { customer: person(email), marketing_consent }, token);

async function deliver(placed) {
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
  await shop.jobs.sweepNow('send-review-requests');
  return placed.data.items[0].product;
}

const shown = async ({ slug }) => (await shop.request('GET', `/api/product/${slug}`)).body.data;
const rate = (body, token?) => shop.request('PUT', '/api/ratings', { body, token });

test('a buyer rates a product once it is delivered, once, and can change the rating', async () => {
  const a = await indexed('A');
  const customer = await register();
  const placed = await buy([[a, 1]], customer);
  const product_id = placed.data.items[0].product.id;
  expect((await rate({ product_id, stars: 5 }, customer.token)).status).toBe(403);

  const product = await deliver(placed);
  await deliver(await buy([[a, 1]], customer));
  for (const stars of [0, 6, 4.5])
    expect((await rate({ product_id, stars }, customer.token)).status).toBe(422);
  await rate({ product_id, stars: 2 }, customer.token);
  await rate({
    product_id,
    stars: 5,
    text: '<b>Good</b>',
    token: await linkTo(customer.email, '/rate'),
  });
  expect(await shown(product)).toMatchObject({
    rating: { average: 5, count: 1 },
    reviews: [{ author: 'Test C.', text: '<b>Good</b>' }],
  });
  expect((await customer.call('GET', '/api/ratings')).body.data).toMatchObject([
    { rating: { stars: 5 } },
  ]);
});

test('a guest rates by link, for that order alone, and the rating follows them into an account', async () => {
  const email = newEmail();
  const others = await deliver(await buy([[await indexed('B'), 1]], { email: newEmail() }));
  const product = await deliver(await buy([[await indexed('A'), 1]], { email }));
  const token = await linkTo(email, '/rate');
  expect((await rate({ token, product_id: others.id, stars: 1 })).status).toBe(403);
  await rate({ token, product_id: product.id, stars: 3 });

  const customer = await register({ email });
  await auth('confirm-email', { token: await linkTo(email, '/confirm-email') }, customer.token);
  await rate({ product_id: product.id, stars: 4 }, customer.token);
  expect((await shown(product)).rating).toEqual({ average: 4, count: 1 });
  shop.advance(90 * 24 * 60);
  expect((await rate({ token, product_id: product.id, stars: 1 })).body.code).toBe('invalid_link');
});

test("without consent nobody is asked, and a guest rates with the order's own token", async () => {
  const email = newEmail();
  const placed = await buy([[await indexed('A'), 1]], { email, marketing_consent: false });
  const proof = { order: placed.data.reference_number, token: placed.order_token };
  const rating = { product_id: placed.data.items[0].product.id, stars: 4 };
  expect((await rate({ ...proof, ...rating })).status).toBe(422);
  const product = await deliver(placed);
  expect(JSON.stringify(await mailTo(email))).not.toContain('How was');
  expect((await rate({ ...proof, ...rating, token: 'a-guess' })).status).toBe(422);
  await rate({ ...proof, ...rating });
  expect((await shown(product)).rating).toEqual({ average: 4, count: 1 });
});

test('the request waits for its day, goes once, and not at all while it is off', async () => {
  const asked = async (email) => {
    await shop.jobs.sweepNow('send-review-requests');
    return (await mailTo(email)).filter(({ subject }) => subject.startsWith('How was')).length;
  };
  const set = (body) => shop.operator('PUT', '/api/operator/settings', body);
  const [before, after] = [newEmail(), newEmail()];
  await set({ review_requests: false, review_request_days: 7 });
  await deliver(await buy([[await indexed('A'), 1]], { email: before }));
  await set({ review_requests: true });
  await deliver(await buy([[await indexed('A'), 1]], { email: after }));
  expect(await asked(after)).toBe(0);
  shop.advance(7 * 24 * 60);
  expect([await asked(before), await asked(after), await asked(after)]).toEqual([0, 1, 1]);
  await askForReviews();
});

test("staff's answer shows under the review until it is removed", async () => {
  const email = newEmail();
  const product = await deliver(await buy([[await indexed('A'), 1]], { email }));
  await rate({ token: await linkTo(email, '/rate'), product_id: product.id, stars: 2 });
  const [{ id }] = (await shop.operator('GET', '/api/operator/reviews')).body.data;
  const reply = (method, body?) => shop.operator(method, `/api/operator/reviews/${id}/reply`, body);
  expect((await reply('PUT', { text: ' ' })).body.errors).toHaveProperty('text');
  await reply('PUT', { text: 'Sorry' });
  expect((await shown(product)).reviews).toMatchObject([{ stars: 2, reply: { text: 'Sorry' } }]);
  await reply('DELETE');
  expect((await shown(product)).reviews).toEqual([]);
});
