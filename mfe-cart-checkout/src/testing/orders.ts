import type { Order } from '@afiya/contracts/cart-checkout/order';
import { fromFils } from '@afiya/contracts/common/amounts';
import { cartWith, CUSTOMER } from './carts';

const { cart_items, subtotal, discount, total, vat } = cartWith(1);

/** A pickup of 42.00, placed and to be paid in cash. */
export function orderWith(
  changes: Partial<Order> = {},
  payment: Partial<Order['payment']> = {},
): Order {
  return {
    reference_number: 'AF-1',
    status: 'placed',
    timeline: [],
    created_at: '2027-01-31T08:00:00Z',
    items: cart_items,
    subtotal,
    discount,
    coupon_code: null,
    delivery_fee: fromFils(0),
    total,
    vat,
    payment: {
      provider: 1,
      kind: 'cash',
      label: 'Cash on Delivery',
      status: 'unpaid',
      refunded: fromFils(0),
      ...payment,
    },
    customer: CUSTOMER,
    delivery_method: 'pickup',
    promise: 'Soon',
    address: null,
    can_cancel: true,
    cancellation: null,
    documents: [],
    ...changes,
  };
}
