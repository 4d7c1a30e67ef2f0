import { createHmac, randomUUID } from 'node:crypto';
import type { ById, FakeParts, FakeProvider } from '../fake-provider';
import { Rejection, totalOf, type Entry } from '../payment-ledger';
import { newestRefunds, stripeRefunds } from './stripe-refunds';
import { readSession } from './stripe-requests';
import { savedBy, serveSavedCards, type Form } from './stripe-saved-cards';

const newId = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

export function createFakeStripe(parts: FakeParts): FakeProvider {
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
    page: { name: 'Stripe', hasInstalments: false },
    unpaid: { open: 'open', expired: 'expired' },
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
        const { lifetime, ...given } = readSession(body);
        return session(
          await ledger.open({ ...given, id: newId('cs_test'), provider: 'stripe' }, lifetime),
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
