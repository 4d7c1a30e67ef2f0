import { settingsSlice } from '@afiya/contracts/shell/settings';
import { deliveryCost } from './delivery-promises';

test.each([
  [{ delivery_fee: 15, free_delivery_threshold: 200 }, /^AED.15\.00, free from AED.200\.00$/],
  [{ delivery_fee: 15, free_delivery_threshold: 0 }, /^free$/],
  [{ delivery_fee: 15, free_delivery_threshold: 200, free_delivery_never: true }, /^AED.15\.00$/],
  [{ delivery_fee: 0, free_delivery_never: true }, /^free$/],
])('%j is promised as %s', (settings, promise) => {
  expect(deliveryCost({ ...settingsSlice.initial, ...settings }, 'standard')).toMatch(promise);
});
