import type { Subscription, SubscriptionQuote } from '@afiya/contracts/cart-checkout/subscription';
import { cartWith } from './carts';

const { cart_items, subtotal, discount, total, vat, delivery } = cartWith(1);
const priced = {
  items: cart_items.map((item) => ({ ...item, available: true })),
  discount_percent: 0,
  subtotal,
  discount,
  notices: [],
  next_dates: ['2027-02-28', '2027-03-31', '2027-04-30'],
};

export const QUOTE: SubscriptionQuote = {
  ...priced,
  delivery,
  payment_options: [{ provider: 1, refusal: null }],
};

export const SUBSCRIPTION: Subscription = {
  ...priced,
  id: 5,
  status: 'active',
  next_order_on: '2027-02-28',
  interval_months: 1,
  created_at: '2027-01-31T08:00:00Z',
  delivery_fee: delivery.pickup.fee,
  total,
  vat,
  delivery_method: 'pickup',
  address: null,
  payment_provider: 2,
  payment_kind: 'card',
  payment_label: 'Card',
  card: { brand: 'visa', last4: '4242' },
  waiting_for: null,
  orders: [],
};
