import { isOperatorWrite } from '../../../core/http/action-log';
import { SETTINGS, shopDriver } from '../../../testing/shop-driver';
import { newEmail, withCustomers } from '../../../testing/test-customers';
import { openTestShop } from '../../../testing/test-shop';

let shop, driver, people;

const operator = async (method, path, body?) =>
  (await shop.operator(method, `/api/operator${path}`, body)).body;
async function signInAt(url) {
  const token = new URL(url).searchParams.get('token');
  return (await people.auth('login-with-magic-link', { token })).body.data?.token;
}

beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1' });
  driver = shopDriver(shop);
  people = withCustomers(shop);
  await operator('PUT', '/settings', SETTINGS);
});
afterAll(() => shop.close());

describe('the action log', () => {
  const newest = async () => (await operator('GET', '/actions')).data[0];

  test('names who changed what, and leaves out reads, refusals and shoppers', async () => {
    const email = newEmail();
    const token = await signInAt((await operator('POST', '/staff', { email })).sign_in_url);
    const variant = await driver.product('A');
    const patch = (body) =>
      shop.request('PATCH', `/api/operator/variants/${variant}`, { body, token });
    await patch({ shelf_price: 99, stock: 4 });
    await patch({ reduced_price: 500 });
    await driver.cartOf([[variant, 1]]);

    expect(await newest()).toMatchObject({
      actor: email,
      description: 'Edited A: price AED 105.00 → AED 99.00; stock 20 → 4',
      finished: true,
    });
    expect((await operator('GET', `/actions?q=${email}+price`)).meta.total).toBe(1);
  });

  test('has a write whose handler knows nothing of it', async () => {
    await driver.faults({});
    expect(await newest()).toMatchObject({
      actor: 'operator',
      call: 'PUT /api/operator/sandbox/faults',
    });
  });

  test('covers every write under /api/operator', () => {
    const writes = shop.routes.all.filter(
      ({ method, path }) => method !== 'GET' && path.startsWith('/api/operator/'),
    );
    expect(writes.length).toBeGreaterThan(20);
    // These only say what something would come to.
    const unlogged = writes.filter((route) => !isOperatorWrite(route)).map(({ path }) => path);
    expect(unlogged.filter((path) => !/(quote|check|recall\/preview)$/.test(path))).toEqual([]);
  });
});
