import type { ShelfItem } from '@afiya/contracts/account/wishlist';
import type { Order } from '@afiya/contracts/cart-checkout/order';
import { fromFils } from '@afiya/contracts/common/amounts';
import { customer } from './customer';

const [zero, price, vat, total] = [fromFils(0), fromFils(10_000), fromFils(500), fromFils(10_500)];

/** At AED 105.00. */
export function sampleItem(id: number, name: string, stock = 20): ShelfItem {
  const slug = name.toLowerCase();
  return {
    id,
    product: { id, name, slug, brand_name: 'Example' },
    variant: {
      id,
      sku: slug,
      value: '',
      slug,
      stock,
      price,
      discounted_price: null,
      vat,
      regular_vat: vat,
      buy_one_get_one: false,
      media: [],
    },
  };
}

/** A pickup of one Zinc, which has been through these statuses. */
export function sampleOrder(reference: string, ...later: Order['status'][]): Order {
  const { product, variant } = sampleItem(1, 'Zinc');
  const at = '2027-01-31T08:00:00Z';
  const line = { quantity: 1, price, vat, discount: zero, total, discounted_by_event: false };
  return {
    reference_number: reference,
    status: later.at(-1) ?? 'placed',
    timeline: ['placed' as const, ...later].map((status) => ({ status, at })),
    created_at: at,
    items: [{ ...line, variant, product: { ...product, categories: [] } }],
    subtotal: total,
    discount: zero,
    coupon_code: null,
    delivery_fee: zero,
    total,
    vat,
    payment: { provider: 1, status: 'unpaid', refunded: zero },
    customer,
    delivery_method: 'pickup',
    promise: 'Soon',
    address: null,
    can_cancel: later.length === 0,
    cancellation: null,
    documents: [],
  };
}
