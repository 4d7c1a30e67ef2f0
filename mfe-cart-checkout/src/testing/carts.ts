import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { fromFils } from '@afiya/contracts/common/amounts';

export const UUID = '00000000-0000-4000-8000-000000000001';

export const CUSTOMER = {
  id: 1,
  first_name: 'Test',
  last_name: 'Shopper',
  email: 'shopper@example.com',
  phone_number: '+971501234567',
  language: 'en',
  is_staff: false,
};

/** A cart of one line at 42.00 a unit, with free delivery. */
export function cartWith(quantity: number, changes: Partial<Cart> = {}): Cart {
  const [zero, total, vat] = [fromFils(0), fromFils(4200 * quantity), fromFils(200 * quantity)];
  const option = {
    available: true,
    fee: zero,
    remaining_for_free: zero,
    total,
    vat,
    promise: 'Soon',
  };
  const item = {
    quantity,
    variant: { id: 1, sku: 'B', value: '', slug: 'b', stock: 20, media: [] },
    product: { id: 1, name: 'B', slug: 'b', brand_name: 'Example', categories: [] },
    price: fromFils(4000),
    vat: fromFils(200),
    discount: zero,
    total,
    discounted_by_event: false,
  };
  return {
    cart_uuid: UUID,
    cart_items: [item],
    subtotal: total,
    discount: zero,
    total,
    vat,
    coupon_code: null,
    delivery: { standard: option, express: option, pickup: option },
    notices: [],
    ...changes,
  };
}
