import { DEFAULT_DELIVERY_RULES } from '@afiya/contracts/cart-checkout/delivery-rules';
import { SETTINGS } from '../../../testing/shop-driver';
import { shippingElement } from './feed-shipping';

test.each([
  [105, '31.50'],
  [250, '31.50'],
  [500, '0.00'],
])('the feed gives an item of %d the dearest fee, %s', (price, fee) => {
  const emirates = {
    Sharjah: { fee: 31.5, free_from: 500 },
    Fujairah: { delivers: false, fee: 99 },
  };
  const terms = { ...SETTINGS, delivery_rules: { ...DEFAULT_DELIVERY_RULES, emirates } };
  expect(shippingElement(terms, price)).toContain(`<g:price>${fee} AED</g:price>`);
});
