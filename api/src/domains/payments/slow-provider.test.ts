import { shopDriver } from '../../testing/shop-driver';
import { openTestShop } from '../../testing/test-shop';

let shop, at;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_SANDBOX: '1', AFIYA_PAYMENT_TIMEOUT_MS: '100' });
  at = shopDriver(shop);
  await at.faults({ calls: 'hang' });
});
afterAll(() => shop.close());

test.each([
  [2, 'Card payment'],
  [3, 'Tamara'],
  [4, 'Tabby'],
])(
  'when provider %i never answers, the shopper is told and can pay cash',
  async (payment_provider, name) => {
    const cart = await at.cartOf([[await at.product('A', { stock: 1 }), 1]]);
    expect((await at.checkout(cart, { payment_provider })).body.message).toContain(
      `${name} is not responding`,
    );
    expect((await at.place(cart)).data.status).toBe('placed');
  },
);
