import * as z from 'zod/mini';
import { sum } from '../../../../core/money/allocation';
import { isSameSecret, sha256 } from '../../../../core/secrets';
import { createJsonApi, filsSchema, parseJson } from '../json-api';
import {
  ProviderFault,
  type Payment,
  type PaymentProvider,
  type PaymentState,
} from '../payment-provider';
import { decimal, short, tabbyCheckout } from './tabby-checkout';
import { NOT_APPROVED, REJECTIONS } from './tabby-rejections';

const WEBHOOK_HEADER = 'x-afiya-webhook';

const offerSchema = z.partial(
  z.object({ web_url: z.nullable(z.string()), rejection_reason: z.nullable(z.string()) }),
);
const sessionSchema = z.object({
  status: z.string(),
  payment: z.nullish(z.object({ id: z.nullish(z.string()) })),
  configuration: z.nullish(
    z.object({
      available_products: z.nullish(z.object({ installments: z.nullish(z.array(offerSchema)) })),
      products: z.nullish(z.object({ installments: z.nullish(offerSchema) })),
    }),
  ),
});

const movementsSchema = z.nullish(z.array(z.object({ amount: filsSchema })));
const orderSchema = z.object({ reference_id: z.string() });
const paymentSchema = z.object({
  status: z.string(),
  amount: filsSchema,
  currency: z.string(),
  order: orderSchema,
  captures: movementsSchema,
  refunds: movementsSchema,
});

const registrationSchema = z.object({
  id: z.string(),
  url: z.string(),
  header: z.nullish(z.object({ value: z.nullish(z.string()) })),
});

/** A rejection comes as a 200, with its reason in either of two places. */
function refusalIn({ status, configuration }: z.output<typeof sessionSchema>): string | null {
  if (status !== 'rejected') return null;
  const reason =
    configuration?.products?.installments?.rejection_reason ??
    configuration?.available_products?.installments?.[0]?.rejection_reason;
  return REJECTIONS[reason ?? ''] ?? NOT_APPROVED;
}

function readPayment({
  status,
  amount,
  currency,
  order,
  captures,
  refunds,
}: z.output<typeof paymentSchema>): Payment {
  const total = (movements: typeof captures) => sum((movements ?? []).map((each) => each.amount));
  const states: Record<string, PaymentState> = {
    REJECTED: 'declined',
    EXPIRED: 'abandoned',
    AUTHORIZED: 'authorised',
    // Closed without a capture means cancelled, not paid.
    CLOSED: total(captures) > 0 ? 'captured' : 'voided',
  };
  const returned = status === 'CLOSED' ? amount - total(captures) + total(refunds) : 0;
  return {
    state: states[status] ?? 'pending',
    amount,
    currency,
    reference: order.reference_id,
    returned,
  };
}

export function createTabby(options: {
  baseUrl: string;
  secretKey: string;
  merchantCode: string;
  timeoutMs: number;
}): PaymentProvider {
  const { merchantCode, secretKey } = options;
  const call = createJsonApi({ ...options, name: 'Tabby', token: secretKey });
  const webhookSecret = sha256(`webhook ${secretKey}`);
  const at = (id: string) => `/api/v2/payments/${encodeURIComponent(id)}`;
  // A session that nobody is sent to just expires, so making a second does no harm.
  const createSession = (body: object) =>
    call('POST', '/api/v2/checkout', { body, answer: sessionSchema, repeatable: true });

  return {
    async whyIneligible(buyer, total) {
      const payment = { amount: decimal(total), currency: 'AED', buyer };
      return refusalIn(await createSession({ lang: 'en', merchant_code: merchantCode, payment }));
    },

    async create(request) {
      const session = await createSession(tabbyCheckout(request, merchantCode));
      const refusal = refusalIn(session);
      if (refusal) return { refusal };
      const id = session.payment?.id;
      const url = session.configuration?.available_products?.installments?.[0]?.web_url;
      if (session.status !== 'created' || !id || !url)
        throw new ProviderFault(`Tabby: a new session is ${session.status}`);
      return { id, url };
    },

    fetch: (id) => call('GET', at(id), { answer: paymentSchema }).then(readPayment),

    authorisation: {
      captureOn: 'placing',
      async capture(id, { amount, key }) {
        const body = { amount: decimal(amount), reference_id: key };
        await call('POST', `${at(id)}/captures`, { body, answer: paymentSchema, repeatable: true });
      },
      cancel: async (id) => void (await call('POST', `${at(id)}/close`, { answer: paymentSchema })),
    },

    async refund(id, { amount, key, reason }) {
      const body = { amount: decimal(amount), reference_id: key, reason: short(reason) };
      await call('POST', `${at(id)}/refunds`, { body, answer: paymentSchema, repeatable: true });
      return { state: 'done' };
    },

    async readWebhook({ headers, bytes }) {
      if (!isSameSecret(String(headers[WEBHOOK_HEADER]), webhookSecret)) return null;
      return {
        reference: parseJson(z.object({ order: orderSchema }), bytes.toString())?.order
          .reference_id,
      };
    },

    async registerWebhook(url) {
      const headers = { 'x-merchant-code': merchantCode };
      const answer = z.nullable(z.union([z.array(registrationSchema), registrationSchema]));
      const ours = [await call('GET', '/api/v1/webhooks', { headers, answer })]
        .flat()
        .find((each) => each?.url === url);
      if (ours?.header?.value === webhookSecret) return;
      const request = {
        headers,
        body: { url, header: { title: WEBHOOK_HEADER, value: webhookSecret } },
        answer: z.object({}),
      };
      await (ours
        ? call('PUT', `/api/v1/webhooks/${ours.id}`, request)
        : call('POST', '/api/v1/webhooks', request));
    },
  };
}
