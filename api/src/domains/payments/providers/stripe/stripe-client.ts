import Stripe from 'stripe';
import { translatorOf } from '../../../../core/language/translator';
import {
  ProviderFault,
  type Payment,
  type PaymentProvider,
  type PaymentRequest,
} from '../payment-provider';
import { truncateText } from '../truncate';
import { allow, asFault, pageLocale, sessionExpiry } from './stripe-calls';
import { readRefund, readRefunds } from './stripe-refunds';
import { isIntent, readIntent, stripeSavedCards } from './stripe-saved-cards';

const MAX_LINES = 100;

/** Stripe has no negative lines, so each line is sent once, at what it costs after discounts. */
function lineItems({
  lines,
  deliveryFee,
  total,
  reference,
  locale,
}: PaymentRequest): Stripe.Checkout.SessionCreateParams.LineItem[] {
  const t = translatorOf(locale);
  const parts = [
    ...lines.map((line) => ({
      name: truncateText(`${line.quantity} × ${line.name}`, 250),
      amount: line.total,
    })),
    ...(deliveryFee > 0 ? [{ name: t('Delivery'), amount: deliveryFee }] : []),
  ];
  return (
    parts.length === 0 || parts.length > MAX_LINES
      ? [{ name: t('Order {reference}', { reference }), amount: total }]
      : parts
  ).map(({ name, amount }) => ({
    quantity: 1,
    price_data: { currency: 'aed', unit_amount: amount, product_data: { name } },
  }));
}

function readPayment(session: Stripe.Checkout.Session): Omit<Payment, 'returned'> {
  const unpaid = session.status === 'expired' ? 'abandoned' : 'pending';
  return {
    state: session.payment_status === 'paid' ? 'captured' : unpaid,
    amount: session.amount_total ?? 0,
    currency: session.currency?.toUpperCase() ?? '',
    reference: session.client_reference_id ?? '',
  };
}

export function createStripe(options: {
  baseUrl: string;
  secretKey: string;
  webhookSecret: string;
  timeoutMs: number;
}): PaymentProvider {
  const { hostname, port, protocol } = new URL(options.baseUrl);
  const stripe = new Stripe(options.secretKey, {
    host: hostname,
    port: port || undefined,
    protocol: protocol === 'http:' ? 'http' : 'https',
    telemetry: false,
    // Two tries share the time limit. The library gives both the same idempotency key.
    maxNetworkRetries: 1,
    timeout: Math.ceil(options.timeoutMs / 2),
  });
  const { sessions } = stripe.checkout;

  return {
    async create(request) {
      const metadata = { order_reference: request.reference };
      const { id, url } = await sessions
        .create({
          mode: 'payment',
          locale: pageLocale(request.locale),
          allowed_payment_method_types: ['card'],
          adaptive_pricing: { enabled: false },
          line_items: lineItems(request),
          client_reference_id: request.reference,
          customer_email: request.buyer.email || undefined,
          metadata,
          ...(request.savesCard
            ? {
                customer_creation: 'always',
                payment_intent_data: { metadata, setup_future_usage: 'off_session' },
              }
            : { payment_intent_data: { metadata } }),
          success_url: request.urls.success,
          cancel_url: request.urls.cancel,
          expires_at: sessionExpiry(),
        })
        .catch(asFault);
      if (!url) throw new ProviderFault('Stripe: a new session has no URL');
      return { id, url };
    },

    savedCards: stripeSavedCards(stripe),

    async fetch(id) {
      if (isIntent(id)) {
        const intent = await stripe.paymentIntents
          .retrieve(id, { expand: ['latest_charge.refunds'] })
          .catch(asFault);
        return { ...readIntent(intent), ...(await readRefunds(stripe, intent)) };
      }
      const session = await sessions
        .retrieve(id, { expand: ['payment_intent.latest_charge.refunds'] })
        .catch(asFault);
      const intent = session.payment_intent as Stripe.PaymentIntent | null;
      return { ...readPayment(session), ...(await readRefunds(stripe, intent)) };
    },

    async abandon(id) {
      // A 400 says that it is no longer open, and the next fetch says why.
      await (isIntent(id) ? stripe.paymentIntents.cancel(id) : sessions.expire(id)).catch(
        allow(400),
      );
    },

    async refund(id, { amount, key, reference }) {
      const intent = isIntent(id)
        ? id
        : (await sessions.retrieve(id).catch(asFault)).payment_intent;
      const refund = {
        payment_intent: intent as string,
        amount,
        reason: 'requested_by_customer',
        metadata: { order_reference: reference, refund_key: key },
      } as const;
      return stripe.refunds.create(refund, { idempotencyKey: key }).then(readRefund, asFault);
    },

    async readWebhook({ bytes, headers }) {
      const event = await stripe.webhooks
        .constructEventAsync(bytes, String(headers['stripe-signature']), options.webhookSecret)
        .catch(() => null);
      if (!event) return null;
      const { metadata, payment_intent: intent } = event.data.object as Partial<Stripe.Refund>;
      // A refund that was made in the dashboard names only its payment.
      const source =
        !metadata?.order_reference && event.type.startsWith('refund.') && typeof intent === 'string'
          ? await stripe.paymentIntents.retrieve(intent).catch(asFault)
          : { metadata };
      return { reference: source.metadata?.order_reference };
    },
  };
}
