import type Stripe from 'stripe';
import {
  ProviderFault,
  type Payment,
  type PaymentState,
  type SavedCards,
} from '../payment-provider';
import { allow, asFault, pageLocale, sessionExpiry } from './stripe-calls';

/** A saved card's payment is a PaymentIntent. Any other is a Checkout Session. */
export const isIntent = (id: string): boolean => id.startsWith('pi_');

const STATES: Record<string, PaymentState> = {
  succeeded: 'captured',
  canceled: 'abandoned',
  requires_payment_method: 'declined',
  requires_action: 'declined',
};

export function readIntent(intent: Stripe.PaymentIntent): Omit<Payment, 'returned'> {
  const { status, last_payment_error: error } = intent;
  return {
    state: STATES[status] ?? 'pending',
    amount: intent.amount,
    currency: intent.currency.toUpperCase(),
    reference: intent.metadata.order_reference ?? '',
    needsShopper:
      status === 'requires_action' ||
      [error?.code, error?.decline_code].includes('authentication_required'),
  };
}

export function stripeSavedCards(stripe: Stripe): SavedCards {
  const { sessions } = stripe.checkout;
  return {
    async openPage({ email, locale, urls }) {
      const { id, url } = await sessions
        .create({
          mode: 'setup',
          locale: pageLocale(locale),
          currency: 'aed',
          allowed_payment_method_types: ['card'],
          customer_creation: 'always',
          customer_email: email,
          success_url: urls.success,
          cancel_url: urls.cancel,
          expires_at: sessionExpiry(),
        })
        .catch(asFault);
      if (!url) throw new ProviderFault('Stripe: a new session has no URL');
      return { id, url };
    },

    async savedBy(pageId) {
      const session = await sessions
        .retrieve(pageId, {
          expand: ['payment_intent.payment_method', 'setup_intent.payment_method'],
        })
        .catch(asFault);
      if (session.status === 'open') return 'pending';
      const intent = (session.payment_intent ?? session.setup_intent) as {
        payment_method: Stripe.PaymentMethod | null;
      } | null;
      const method = intent?.payment_method;
      if (session.status !== 'complete' || !method?.card) return null;
      const { brand, last4 } = method.card;
      return { customerId: session.customer as string, methodId: method.id, brand, last4 };
    },

    async prepare(card, { amount, reference, key }) {
      const intent = await stripe.paymentIntents
        .create(
          {
            amount,
            currency: 'aed',
            customer: card.customerId,
            payment_method: card.methodId,
            allowed_payment_method_types: ['card'],
            metadata: { order_reference: reference },
          },
          { idempotencyKey: key },
        )
        .catch(asFault);
      return intent.id;
    },

    async confirm(id, key) {
      // A 402 is the bank's no.
      await stripe.paymentIntents
        .confirm(id, { off_session: true }, { idempotencyKey: key })
        .catch(allow(402));
    },

    // A 400 says that it is detached already.
    forget: async (methodId) =>
      void (await stripe.paymentMethods.detach(methodId).catch(allow(400))),
  };
}
