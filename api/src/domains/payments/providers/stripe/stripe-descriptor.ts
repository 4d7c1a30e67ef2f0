import * as z from 'zod/mini';
import { msg } from '@afiya/contracts/i18n/msg';
import type { ProviderDescriptor } from '../provider-descriptor';

export const stripe: ProviderDescriptor = {
  id: 2,
  slug: 'stripe',
  name: 'Stripe',
  kind: 'card',
  savesCards: true,
  keys: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  options: z.object({}),
  wording: { subject: msg('Card payment'), label: msg('Credit or debit card') },
  refusals: [
    {
      match: /email_invalid/,
      field: 'customer.email',
      message: msg(
        'Stripe does not accept this email address. Please check it, or choose another way to pay',
      ),
    },
    {
      match: /amount_too_(small|large)/,
      field: 'payment_provider',
      message: msg('This total cannot be paid by card. Please choose another way to pay'),
    },
  ],
  isLive: (apiKey) => !/^[sr]k_test_/.test(apiKey),
  limits: () => ({ min: 200, max: 99_999_999 }),

  async connect({
    keys: [secretKey, webhookSecret],
    timeoutMs,
    baseUrl = 'https://api.stripe.com',
  }) {
    // A large library, which a shop that takes no cards need not load.
    const { createStripe } = await import('./stripe-client');
    return createStripe({ secretKey, webhookSecret, timeoutMs, baseUrl });
  },
};
