import { itemAdded, orderPlaced } from '@afiya/contracts/cart-checkout/events';
import { productViewed } from '@afiya/contracts/catalog/events';
import { createTestHost } from '@afiya/platform/testing';
import { jest } from '@jest/globals';
import { trackShopEvents } from './track-shop-events';

const item = {
  product_id: 1,
  product_name: 'A',
  brand_name: 'Nakhla',
  variant_id: 11,
  variant_value: '1 kg',
  shelf_price: 105,
};

function listen() {
  window.dataLayer = [];
  const fetch = jest.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No connection'));
  const shop = createTestHost({ remote: 'catalog' });
  const stop = trackShopEvents(shop.host.bus);
  return {
    ...shop,
    stop,
    tracked: () => fetch.mock.calls.map(([, { body }]: any) => JSON.parse(body)),
  };
}

test('a view and an add are tracked, and their failure troubles nobody', async () => {
  const shop = listen();
  shop.emit(productViewed, item);
  shop.emit(productViewed, { ...item, variant_id: 12 });
  shop.emit(itemAdded, { ...item, quantity: 2 });
  await new Promise((resolve) => setTimeout(resolve));

  expect(shop.tracked()).toEqual([
    { product_id: 1, event: 'view' },
    { product_id: 1, event: 'cart' },
  ]);
  expect([shop.faults, shop.toasts]).toEqual([[], []]);
  expect(window.dataLayer!.slice(-2)).toMatchObject([
    { ecommerce: null },
    {
      event: 'add_to_cart',
      ecommerce: {
        currency: 'AED',
        value: 200,
        items: [{ item_id: '11', price: 100, quantity: 2 }],
      },
    },
  ]);
});

test('what a page reported before the listening began is counted, once', () => {
  const shop = listen();
  shop.stop();
  shop.emit(productViewed, item);
  trackShopEvents(shop.host.bus)();
  trackShopEvents(shop.host.bus);
  expect(shop.tracked()).toEqual([{ product_id: 1, event: 'view' }]);
});

test("a purchase's value is without tax and shipping, and the three add up to the total", () => {
  const shop = listen();
  const order = { reference_number: 'R1', total: 110.25, vat: 5.25, delivery_fee: 15.75 };
  shop.emit(orderPlaced, {
    ...order,
    coupon_code: 'TEN',
    payment_provider: 1,
    items: [{ ...item, quantity: 1 }],
  });
  expect(window.dataLayer!.at(-1)).toMatchObject({
    event: 'purchase',
    ecommerce: { transaction_id: 'R1', value: 90, tax: 5.25, shipping: 15, coupon: 'TEN' },
  });
  expect(shop.tracked()).toEqual([{ product_id: 1, event: 'purchase' }]);
});

test('no VAT is taken off the price of a zero-rated product', () => {
  listen().emit(itemAdded, { ...item, zero_rated: true, quantity: 2 });
  expect(window.dataLayer!.at(-1)).toMatchObject({
    ecommerce: { value: 210, items: [{ price: 105 }] },
  });
});
