import { eq } from 'drizzle-orm';
import { shopDriver } from '../../../testing/shop-driver';
import { withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';
import { subscriptions } from './subscription-tables';

let shop, driver, people;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await shop.operator('PUT', '/api/operator/settings', { languages: 'en,ar' });
});
afterAll(() => shop.close());

const ALL = '/api/operator/subscriptions';
const act = (id, action, body = {}) => shop.operator('POST', `${ALL}/${id}/${action}`, body);
const found = async (query) =>
  (await shop.operator('GET', `${ALL}?${query}`)).body.data.map(({ id }) => id);

async function subscribe({ product = 'A', locale = 'en', ...person } = {}) {
  const shopper = await people.register(person);
  const { body } = await shopper.call('POST', `/api/subscriptions?locale=${locale}`, {
    items: [{ product_variant_id: await driver.product(product, { price: 10_500 }), quantity: 1 }],
    interval_months: 1,
    delivery_method: 'pickup',
    payment_provider: 1,
    expected_total: 105,
  });
  const earlier = (await people.mailTo(shopper.email)).length;
  const newSubjects = async () =>
    (await people.mailTo(shopper.email))
      .reverse()
      .slice(earlier)
      .map(({ subject }) => subject);
  return { id: body.data.id, newSubjects };
}

test('staff skip, pause, resume and cancel, each once, and the shopper and the log are told', async () => {
  const { id, newSubjects } = await subscribe();
  const outcomes = [];
  for (const action of ['skip', 'pause', 'resume', 'cancel']) {
    const body = action === 'skip' ? { next_order_on: '2027-04-01' } : {};
    const { data, is_stale } = (await act(id, action, body)).body;
    const again = (await act(id, action, body)).body;
    outcomes.push([data.status, data.next_order_on, is_stale, again.is_stale]);
  }

  expect(outcomes).toEqual([
    ['active', '2027-05-01', false, true],
    ['paused', null, false, true],
    ['active', '2027-05-01', false, true],
    ['cancelled', null, false, true],
  ]);
  expect(await newSubjects()).toEqual([
    'We have skipped your subscription order of 1 Apr 2027',
    'Your subscription is paused',
    'Your subscription has been resumed',
    'Your subscription is cancelled',
  ]);
  const { body: log } = await shop.operator('GET', '/api/operator/actions?q=paused');
  expect(log.data).toMatchObject([{ description: `Paused subscription ${id}` }]);
  expect((await act(id, 'resume')).body.message).toBe('This subscription has been cancelled');
  expect((await act(9999, 'pause')).status).toBe(404);
});

test("the e-mail is in the subscription's language", async () => {
  const { id, newSubjects } = await subscribe({ locale: 'ar' });
  await act(id, 'skip');
  expect(await newSubjects()).toEqual([expect.stringMatching(/^\P{Script=Latin}+$/u)]);
});

test('the list finds one by its owner, its goods, its number and its state', async () => {
  const { id } = await subscribe({
    product: 'Marine Collagen',
    last_name: 'Haddad',
    phone_number: '055 765 4321',
  });
  const failed = { failure: 'declined', failures: 2, retryOn: '2027-04-04' };
  await shop.db.update(subscriptions).set(failed).where(eq(subscriptions.id, id));

  for (const query of ['q=haddad', 'q=055+765+4321', 'q=collagen', `q=%23${id}`, 'status=failing'])
    expect([query, await found(query)]).toEqual([query, [id]]);
  expect(await found('q=haddad&status=paused')).toEqual([]);
  const { data } = (await shop.operator('GET', `${ALL}/${id}`)).body;
  expect(data.failure).toEqual({
    reason: 'The card was declined',
    count: 2,
    retry_on: '2027-04-04',
  });
  expect(await found(`customer_id=${data.account.id}`)).toEqual([id]);
});
