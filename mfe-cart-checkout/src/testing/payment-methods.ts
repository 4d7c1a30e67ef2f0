import type { PaymentMethod } from '@afiya/contracts/cart-checkout/payment-method';

/** By provider number. The lender is one that no page could know by name. */
export const METHODS: Record<number, PaymentMethod> = {
  1: { kind: 'cash', name: 'Cash on Delivery', label: 'Cash on Delivery', logo_url: null },
  2: { kind: 'card', name: 'Stripe', label: 'Credit or debit card', logo_url: null },
  4: {
    kind: 'instalments',
    name: 'Lendly',
    label: 'Pay later with Lendly',
    logo_url: '/media/lendly.webp',
    snippet: { text: '4 payments of {amount} with Lendly.', details: ['One is due today.'] },
    returns: { declined: 'Lendly said no.' },
  },
};
