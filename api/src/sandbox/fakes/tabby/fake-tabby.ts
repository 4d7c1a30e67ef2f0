import { randomUUID } from 'node:crypto';
import { toFils } from '@afiya/contracts/common/amounts';
import { checkRequest } from '../check-request';
import {
  isRefusedPhone,
  withQuery,
  type ById,
  type FakeParts,
  type FakeProvider,
} from '../fake-provider';
import { Rejection, totalOf, type Entry, type Movement } from '../payment-ledger';
import { checkoutSchema, movementSchema, scoringSchema, webhookSchema } from './tabby-requests';

type Registration = { id: string; url: string; header: { title: string; value: string } };
type Move = ById & { Body: { amount: string; reference_id: string } };

const MERCHANT_CODE = 'sandbox';
const SPENDING_LIMIT = 500_000;
const REGISTRATION = 'tabby-webhook';
const ERROR_TYPES: Record<number, string> = {
  400: 'bad_data',
  401: 'not_authorized',
  403: 'no_permission',
  404: 'not_found',
  409: 'conflict',
};
const OUTCOMES = {
  pay: ['AUTHORIZED', 'success'],
  decline: ['REJECTED', 'failure'],
  cancel: ['EXPIRED', 'cancel'],
} as const;

// Tabby drops trailing zeros.
const decimal = (fils: number) => String(fils / 100);

function payment({ id, status, sent, amount, currency, captures, refunds }: Entry): object {
  const list = (movements: Movement[]) =>
    movements.map((each) => ({
      id: each.id,
      amount: decimal(each.amount),
      reference_id: each.key,
    }));
  return {
    ...sent,
    id,
    status,
    is_test: true,
    amount: decimal(amount),
    currency,
    captures: list(captures),
    refunds: list(refunds),
  };
}

function checkMerchant(code: unknown): void {
  if (code !== MERCHANT_CODE) throw new Rejection(403, 'The merchant code is not that of this key');
}

export function createFakeTabby({ ledger, pageUrl, notify }: FakeParts): FakeProvider {
  async function change(id: string, apply: (entry: Entry) => void): Promise<object> {
    const entry = await ledger.use(id, apply);
    const hook = await ledger.recall<Registration>(REGISTRATION);
    const body = JSON.stringify({ ...payment(entry), status: entry.status.toLowerCase() });
    if (hook)
      notify({
        path: new URL(hook.url).pathname,
        headers: { [hook.header.title]: hook.header.value },
        body,
      });
    return payment(entry);
  }

  function expectStatus(entry: Entry, status: string): void {
    if (entry.status !== status) throw new Rejection(400, `The payment is ${entry.status}`);
  }

  function move(
    entry: Entry,
    list: 'captures' | 'refunds',
    { amount: text, reference_id: key }: Move['Body'],
  ): void {
    if (entry[list].some((earlier) => earlier.key === key)) return;
    expectStatus(entry, list === 'captures' ? 'AUTHORIZED' : 'CLOSED');
    const amount = toFils(Number(text));
    const left =
      (list === 'captures' ? entry.amount : totalOf(entry.captures)) - totalOf(entry[list]);
    if (!(amount > 0 && amount <= left))
      throw new Rejection(400, 'The amount is more than is left');
    entry[list].push({ id: randomUUID(), key, amount });
    if (totalOf(entry.captures) === entry.amount) entry.status = 'CLOSED';
  }

  return {
    account: MERCHANT_CODE,
    page: { name: 'Tabby', hasInstalments: true },
    unpaid: { open: 'CREATED', expired: 'EXPIRED' },
    disputed: { status: 409, message: 'The payment is disputed' },
    describeError: (status, error) => ({
      status: 'error',
      errorType: ERROR_TYPES[status] ?? 'internal',
      error,
    }),

    serve(app) {
      app.post<{ Body: { payment?: { order?: unknown } } | undefined }>(
        '/api/v2/checkout',
        async ({ body }) => {
          const { payment: sent, merchant_code } = checkRequest(scoringSchema, body);
          checkMerchant(merchant_code);
          // Without an order, the call only asks whether the buyer is eligible.
          const checkout = body?.payment?.order ? checkRequest(checkoutSchema, body) : null;
          const amount = toFils(Number(sent.amount));
          const reason =
            (isRefusedPhone(sent.buyer.phone) && 'not_available') ||
            (amount > SPENDING_LIMIT && 'order_amount_too_high');
          const installments = {
            type: 'installments',
            is_available: !reason,
            ...(reason && { rejection_reason: reason }),
          };
          const session = {
            id: randomUUID(),
            status: reason ? 'rejected' : 'created',
            configuration: { products: { installments } },
          };
          if (reason || !checkout) return session;
          const given = {
            id: randomUUID(),
            amount,
            currency: sent.currency,
            reference: checkout.payment.order.reference_id,
            urls: checkout.merchant_urls,
            locale: checkout.lang,
            sent: checkout.payment,
          };
          const entry = await ledger.open({ ...given, provider: 'tabby' }, 30 * 60_000);
          const available_products = { installments: [{ web_url: pageUrl(entry.id) }] };
          return {
            ...session,
            payment: payment(entry),
            configuration: { ...session.configuration, available_products },
          };
        },
      );

      app.get<ById>('/api/v2/payments/:id', async ({ params }) =>
        payment(await ledger.use(params.id)),
      );
      for (const list of ['captures', 'refunds'] as const) {
        app.post<Move>(`/api/v2/payments/:id/${list}`, ({ params, body }) =>
          change(params.id, (entry) => move(entry, list, checkRequest(movementSchema, body))),
        );
      }
      app.post<ById>('/api/v2/payments/:id/close', ({ params }) =>
        change(params.id, (entry) => {
          expectStatus(entry, 'AUTHORIZED');
          entry.status = 'CLOSED';
        }),
      );

      app.get('/api/v1/webhooks', async ({ headers }, reply) => {
        checkMerchant(headers['x-merchant-code']);
        return reply
          .type('application/json')
          .send(JSON.stringify((await ledger.recall(REGISTRATION)) ?? null));
      });
      app.route({
        method: ['POST', 'PUT'],
        url: '/api/v1/webhooks/:id?',
        async handler({ body, headers }) {
          checkMerchant(headers['x-merchant-code']);
          const hook = { ...checkRequest(webhookSchema, body), id: randomUUID(), is_test: true };
          await ledger.remember(REGISTRATION, hook);
          return hook;
        },
      });
    },

    async choose({ id, urls }, choice) {
      const [status, exit] = OUTCOMES[choice];
      await change(id, (entry) => {
        expectStatus(entry, 'CREATED');
        entry.status = status;
      });
      return withQuery(urls[exit], { payment_id: id });
    },
  };
}
