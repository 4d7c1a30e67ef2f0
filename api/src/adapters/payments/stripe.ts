import Stripe from 'stripe';
import { ProviderFault, type Payment, type PaymentProvider, type PaymentRequest } from './provider';

const MAX_LINES = 100;
/** Stripe's shortest is 30 minutes; one more allows for clocks that differ. */
const SESSION_SECONDS = 31 * 60;

/** Stripe has no negative lines, so each line is sent once, at what it costs after discounts. */
function lineItems({
  lines,
  deliveryFee,
  total,
  reference,
}: PaymentRequest): Stripe.Checkout.SessionCreateParams.LineItem[] {
  const parts = [
    ...lines.map((line) => ({
      name: `${line.quantity} × ${line.name}`.slice(0, 250),
      amount: line.total,
    })),
    ...(deliveryFee > 0 ? [{ name: 'Delivery', amount: deliveryFee }] : []),
  ];
  return (parts.length > MAX_LINES ? [{ name: `Order ${reference}`, amount: total }] : parts).map(
    ({ name, amount }) => ({
      quantity: 1,
      price_data: { currency: 'aed', unit_amount: amount, product_data: { name } },
    }),
  );
}

function readPayment(session: Stripe.Checkout.Session): Payment {
  const intent = session.payment_intent as Stripe.PaymentIntent | null;
  const unpaid = session.status === 'expired' ? 'abandoned' : 'pending';
  return {
    state: session.payment_status === 'paid' ? 'captured' : unpaid,
    amount: session.amount_total ?? 0,
    currency: session.currency?.toUpperCase() ?? '',
    reference: session.client_reference_id ?? '',
    returned: (intent?.latest_charge as Stripe.Charge | null | undefined)?.amount_refunded ?? 0,
  };
}

function asFault(error: Stripe.errors.StripeError): never {
  // Stripe's own message can quote what was sent.
  const detail = [error.type, error.statusCode, error.code, error.param].filter(Boolean).join(' ');
  throw new ProviderFault(`Stripe: ${detail}`, error.statusCode);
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
    slug: 'stripe',
    limits: { min: 200, max: 99_999_999 },

    async create(request) {
      const metadata = { order_reference: request.reference };
      const { id, url } = await sessions
        .create({
          mode: 'payment',
          allowed_payment_method_types: ['card'],
          adaptive_pricing: { enabled: false },
          line_items: lineItems(request),
          client_reference_id: request.reference,
          customer_email: request.buyer.email,
          metadata,
          payment_intent_data: { metadata },
          success_url: request.urls.success,
          cancel_url: request.urls.cancel,
          expires_at: Math.floor(Date.now() / 1000) + SESSION_SECONDS,
        })
        .catch(asFault);
      if (!url) throw new ProviderFault('Stripe: a new session has no URL');
      return { id, url };
    },

    fetch: (id) =>
      sessions
        .retrieve(id, { expand: ['payment_intent.latest_charge'] })
        .then(readPayment, asFault),

    async abandon(id) {
      // A 400 says that the session is no longer open, and the next fetch says why.
      await sessions
        .expire(id)
        .catch((error: Stripe.errors.StripeError) => error.statusCode === 400 || asFault(error));
    },

    async refund(id, { amount, key }) {
      const session = await sessions.retrieve(id).catch(asFault);
      const { status } = await stripe.refunds
        .create(
          {
            payment_intent: session.payment_intent as string,
            amount,
            reason: 'requested_by_customer',
          },
          { idempotencyKey: key },
        )
        .catch(asFault);
      if (status === 'failed' || status === 'canceled')
        throw new ProviderFault(`Stripe: the refund is ${status}`);
    },

    async readWebhook({ bytes, headers }) {
      try {
        const event = await stripe.webhooks.constructEventAsync(
          bytes,
          String(headers['stripe-signature']),
          options.webhookSecret,
        );
        return {
          reference: (event.data.object as { metadata?: Stripe.Metadata | null }).metadata
            ?.order_reference,
        };
      } catch {
        return null;
      }
    },
  };
}
