import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { fromFils } from '@afiya/contracts/common/amounts';

/** Two units at AED 50.00, paid by card, with AED 15.00 for delivery. */
export function sampleOrder(
  changes: Partial<Omit<ManagedOrder, 'handling'>> = {},
  handling: Partial<ManagedOrder['handling']> = {},
): ManagedOrder {
  const none = fromFils(0);
  const at = '2027-03-01T06:00:00.000Z';
  return {
    reference_number: 'AF-0000-0000-0001',
    status: 'placed',
    timeline: [{ status: 'placed', at }],
    created_at: at,
    items: [
      {
        quantity: 2,
        variant: { id: 1, sku: 'ZINC', slug: 'zinc', value: '', media: [] },
        product: { id: 1, name: 'Zinc', slug: 'zinc', brand_name: 'Example', categories: [] },
        price: fromFils(4762),
        vat: fromFils(238),
        discount: none,
        total: fromFils(10_000),
        discounted_by_event: false,
      },
    ],
    subtotal: fromFils(10_000),
    discount: none,
    coupon_code: null,
    delivery_fee: fromFils(1500),
    total: fromFils(11_500),
    vat: fromFils(547),
    payment: { provider: 2, kind: 'card', label: 'Card', status: 'paid', refunded: none },
    customer: { first_name: 'Test', last_name: 'Shopper', email: '', phone_number: '' },
    delivery_method: 'standard',
    promise: 'Arrives tomorrow',
    address: null,
    can_cancel: true,
    cancellation: null,
    documents: [],
    ...changes,
    handling: {
      promised_by: at,
      next_status: 'packed',
      can_cancel: true,
      cancel_reason: null,
      cash_due: none,
      refundable: fromFils(11_500),
      units_refunded: [0],
      delivery_refunded: false,
      refunds: [],
      ...handling,
    },
  };
}
