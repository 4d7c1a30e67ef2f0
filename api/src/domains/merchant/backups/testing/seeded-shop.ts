import { ADDRESS, SETTINGS, shopDriver } from '../../../../testing/shop-driver';
import { person, withCustomers } from '../../../../testing/test-customers';
import type { TestShop } from '../../../../testing/test-shop';
import { saveImage } from '../../../catalog';

export const CUSTOMER = { ...person('mariam@example.com'), first_name: 'مريم "M" \\ O\'Neil 🌿' };

/** Gives a shop some of everything. The backups in `fixtures/` were taken after this. */
export async function seedShop(shop: TestShop): Promise<void> {
  const driver = shopDriver(shop);
  await shop.operator('PUT', '/api/operator/settings', SETTINGS);
  await saveImage(shop.files, '<svg xmlns="http://www.w3.org/2000/svg"/>', 'svg');
  const variant = await driver.product('A');
  // Through the API, which waits until the catalogue shows it.
  await driver.patch(variant, { stock: 20 });
  const customer = await withCustomers(shop).register(CUSTOMER);
  await customer.call('POST', '/api/addresses', ADDRESS);
  await customer.call('POST', '/api/wishlist/update', { product_variant_id: variant });
  const cart = await driver.cartOf([[variant, 2]], await driver.code());
  const placed = await driver.place(cart, { customer: CUSTOMER }, customer.token);
  for (const status of ['packed', 'dispatched', 'delivered'])
    await driver.setStatus(placed, status);
  await customer.call('POST', '/api/subscriptions', {
    items: [{ product_variant_id: variant, quantity: 1 }],
    interval_months: 1,
    delivery_method: 'pickup',
    payment_provider: 1,
    expected_total: 105,
  });
}
