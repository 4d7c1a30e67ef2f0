import { itemAdded, orderPlaced } from '@afiya/contracts/cart-checkout/events';
import { createTestHost } from '@afiya/platform/testing';
import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { storeConsent } from '../features/consent/stored-consent';
import { Fill } from './analytics';

const settings = { shop_name: 'Shop', ad_pixel_id: '123456789' };
const item = {
  product_id: 1,
  product_name: 'Zinc',
  brand_name: 'Example',
  variant_id: 7,
  variant_value: '60',
  shelf_price: 10.1,
  quantity: 3,
};

beforeEach(() => {
  localStorage.clear();
  globalThis.fetch = () => Promise.reject(new Error('offline'));
  performance.getEntriesByType = () => [];
});

function show() {
  const host = createTestHost({ remote: 'catalog', settings });
  render(<Fill />, { wrapper: host.Wrapper });
  return host;
}

test("another tab's answer is this tab's too", async () => {
  show();
  await screen.findByRole('button', { name: 'Accept' });
  storeConsent(settings, 'denied');
  act(() => void dispatchEvent(new StorageEvent('storage', { key: localStorage.key(0) })));
  expect(screen.queryByRole('button', { name: 'Accept' })).toBeNull();
});

test('the pixel hears of adding and buying once the shopper accepts, and not before', async () => {
  const { emit } = show();
  emit(itemAdded, item);
  const accept = await screen.findByRole('button', { name: 'Accept' });
  expect(window.fbq).toBeUndefined();
  await userEvent.click(accept);
  emit(orderPlaced, {
    reference_number: 'AF-1',
    items: [item],
    total: 46.05,
    vat: 2.19,
    delivery_fee: 15.75,
    coupon_code: null,
    payment_provider: 1,
  });
  expect(window.fbq.queue.slice(2)).toMatchObject([
    ['track', 'AddToCart', { currency: 'AED', value: 30.3, content_ids: ['7'] }],
    [
      'track',
      'Purchase',
      { value: 46.05, contents: [{ id: '7', quantity: 3 }] },
      { eventID: 'AF-1' },
    ],
  ]);
});
