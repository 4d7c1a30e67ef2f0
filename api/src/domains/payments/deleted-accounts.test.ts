import { PASSWORD, withCustomers } from '../../testing/test-customers';
import { openPaymentShop } from './testing/payment-shop';

const [STRIPE, TABBY] = [2, 4];
let shop, at, statusesOf, sweepAfter, reset;
beforeAll(async () => void ({ shop, at, statusesOf, sweepAfter, reset } = await openPaymentShop()));
afterEach(() => reset());
afterAll(() => shop.close());

const subjects = async (placed) =>
  (await at.mailOf(placed)).map(({ subject }) => subject.replace(/ ?AF\S+/, ''));
/** The shopper pays, but no word gets through until the hold has ended. */
async function payUnheard(placed) {
  await at.faults({ webhooks: 'drop', calls: 'fail' });
  await at.choose(placed, 'pay');
  await sweepAfter(45);
  expect(await statusesOf(placed)).toEqual(['cancelled', 'unpaid']);
  await at.faults({});
}

describe('the orders of a deleted account', () => {
  async function signedInOrder(payment_provider) {
    const customer = await withCustomers(shop).register();
    const cart = await at.cartOf([[await at.product('A'), 1]]);
    const placed = await at.place(cart, { payment_provider }, customer.token);
    const leave = async () =>
      expect(
        (await customer.call('DELETE', '/api/me', { current_password: PASSWORD })).status,
      ).toBe(200);
    return { placed, leave };
  }
  async function detailsLeft(placed) {
    await sweepAfter(1);
    const { customer, address } = await at.reread(placed);
    return [...Object.values(customer), address].filter(Boolean).length;
  }

  test('keep their details until delivery, and ask for no rating', async () => {
    const { placed, leave } = await signedInOrder(1);
    const other = await signedInOrder(1);
    await leave();
    for (const status of ['packed', 'dispatched', 'delivered']) {
      expect(await detailsLeft(placed)).toBe(5);
      await at.setStatus(placed, status);
      await at.setStatus(other.placed, status);
    }
    expect(await detailsLeft(placed)).toBe(0);
    expect(await detailsLeft(other.placed)).toBe(5);
    expect(await subjects(placed)).toEqual(['Order is confirmed', 'Order is on its way']);
  });

  test('keep them until a refund is through', async () => {
    const { placed, leave } = await signedInOrder(STRIPE);
    await at.follow(await at.choose(placed, 'pay'));
    await at.settle();
    await leave();
    await at.faults({ calls: 'fail' });
    await at.setStatus(placed, 'cancelled');
    expect(await detailsLeft(placed)).toBe(5);
    await at.faults({});
    await at.settle();
    expect(await statusesOf(placed)).toEqual(['cancelled', 'refunded']);
    expect(await detailsLeft(placed)).toBe(0);
  });

  test('are not revived by late money once the address is gone', async () => {
    const { placed, leave } = await signedInOrder(TABBY);
    await payUnheard(placed);
    await leave();
    await sweepAfter(6);
    expect(await statusesOf(placed)).toEqual(['cancelled', 'refunded']);
  });
});
