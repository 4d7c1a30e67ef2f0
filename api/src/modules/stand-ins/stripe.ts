import { createHmac, randomUUID } from 'node:crypto';
import { sum } from '../../money/shares';
import { Rejection, totalOf, type Entry } from './ledger';
import type { ById, StandIn, StandInParts } from './stand-in';
import { newestRefunds, stripeRefunds } from './stripe-refunds';
import { savedBy, serveSavedCards, type Form } from './stripe-saved-cards';

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

export function stripeStandIn(parts: StandInParts): StandIn {
  const { ledger, secret, pageUrl, notify } = parts;
  const metadata = (entry: Entry) => ({ order_reference: entry.reference });
  const charge = (entry: Entry) => ({
    id: `ch_${entry.id}`,
    object: 'charge',
    amount: entry.amount,
    amount_refunded: totalOf(entry.refunds),
    refunds: newestRefunds(entry),
    metadata: metadata(entry),
  });
  const intent = (entry: Entry, status: string) => ({
    id: `pi_${entry.id}`,
    object: 'payment_intent',
    status,
    metadata: metadata(entry),
  });

  function session(entry: Entry, expand = false, expandCard = false): object {
    const isPaid = entry.status === 'complete';
    const paid = intent(entry, 'succeeded');
    const saved = isPaid && entry.saves ? savedBy(entry) : null;
    return {
      id: entry.id,
      object: 'checkout.session',
      livemode: false,
      status: entry.status,
      payment_status: isPaid ? 'paid' : 'unpaid',
      url: entry.status === 'open' ? pageUrl(entry.id) : null,
      amount_total: entry.amount,
      currency: entry.currency,
      client_reference_id: entry.reference,
      metadata: metadata(entry),
      payment_intent: isPaid
        ? expand
          ? { ...paid, latest_charge: charge(entry) }
          : paid.id
        : null,
      ...(saved && { customer: saved.customer }),
      ...(saved &&
        expandCard && {
          payment_intent: { ...paid, latest_charge: charge(entry), payment_method: saved },
        }),
      ...(entry.saves === 'setup' && {
        payment_status: 'no_payment_required',
        payment_intent: null,
        setup_intent: { object: 'setup_intent', payment_method: saved },
      }),
    };
  }

  function announce(type: string, object: object): void {
    const created = Math.floor(Date.now() / 1000);
    const body = JSON.stringify({
      id: newId('evt'),
      object: 'event',
      type,
      created,
      livemode: false,
      data: { object },
    });
    const signature = createHmac('sha256', secret).update(`${created}.${body}`).digest('hex');
    notify({
      path: '/api/payments/stripe/webhook',
      headers: { 'stripe-signature': `t=${created},v1=${signature}` },
      body,
    });
  }

  const close = (id: string, status: string) =>
    ledger.use(id, (entry) => {
      if (entry.status !== 'open') throw new Rejection(400, 'The session is not open');
      entry.status = status;
      if (status === 'complete' && entry.saves !== 'setup')
        entry.captures.push({ id: `ch_${id}`, key: id, amount: entry.amount });
    });

  const refunds = stripeRefunds(parts, { charge, announce });

  return {
    disputed: { status: 400, message: 'The charge has been charged back', code: 'charge_disputed' },
    onFaults: refunds.finishPending,
    describeError: (status, message, code) => ({
      error: { type: status >= 500 ? 'api_error' : 'invalid_request_error', message, code },
    }),

    serve(app) {
      app.addContentTypeParser<string>(
        'application/x-www-form-urlencoded',
        { parseAs: 'string' },
        (_, text, done) => done(null, Object.fromEntries(new URLSearchParams(text))),
      );

      app.post<Form>('/v1/checkout/sessions', async ({ body }) => {
        const lines = Object.keys(body).flatMap(
          (key) => /^(line_items\[\d+\])\[quantity\]$/.exec(key)?.[1] ?? [],
        );
        const amount = sum(
          lines.map(
            (line) =>
              Number(body[`${line}[quantity]`]) * Number(body[`${line}[price_data][unit_amount]`]),
          ),
        );
        const lifetime = Number(body.expires_at) * 1000 - Date.now();
        const isSetup = body.mode === 'setup';
        const keepsCard = body['payment_intent_data[setup_future_usage]'] === 'off_session';
        if ((isSetup || keepsCard) && body.customer_creation !== 'always')
          throw new Rejection(400, 'A card is saved to a customer');
        const saves = isSetup ? 'setup' : keepsCard ? 'payment' : undefined;
        if ((body.mode !== 'payment' && !isSetup) || lines.length > 100)
          throw new Rejection(400, 'Invalid mode or line_items');
        if (!isSetup && !(Number.isInteger(amount) && amount >= 200))
          throw new Rejection(400, 'The total must be at least AED 2.00');
        if (!(lifetime >= 30 * 60_000))
          throw new Rejection(400, 'expires_at must be at least 30 minutes away');
        const {
          success_url: success = '',
          cancel_url: cancel = '',
          client_reference_id: reference = '',
        } = body;
        const currency = body['line_items[0][price_data][currency]'] ?? '';
        const urls = { success, cancel, failure: cancel };
        return session(
          await ledger.open(
            { id: newId('cs_test'), provider: 'stripe', amount, currency, reference, urls, saves },
            lifetime,
          ),
        );
      });

      app.get<ById>('/v1/checkout/sessions/:id', async ({ params, url }) =>
        session(
          await ledger.use(params.id),
          url.includes('payment_intent.latest_charge'),
          url.includes('payment_intent.payment_method'),
        ),
      );

      app.post<ById>('/v1/checkout/sessions/:id/expire', async ({ params }) => {
        const expired = session(await close(params.id, 'expired'));
        announce('checkout.session.expired', expired);
        return expired;
      });

      serveSavedCards(app, parts, { charge, announce });

      refunds.serve(app);
    },

    async choose(entry, choice) {
      // Going back leaves the session open, and a declined card leaves the shopper to try another.
      if (choice === 'cancel') return entry.urls.cancel;
      if (choice === 'decline') {
        announce('payment_intent.payment_failed', intent(entry, 'requires_payment_method'));
        return null;
      }
      announce('checkout.session.completed', session(await close(entry.id, 'complete')));
      return entry.urls.success.replace('{CHECKOUT_SESSION_ID}', entry.id);
    },
  };
}
