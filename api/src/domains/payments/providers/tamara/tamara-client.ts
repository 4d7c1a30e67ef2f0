import { jwtVerify } from 'jose';
import * as z from 'zod/mini';
import { fromFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { sum } from '../../../../core/money/allocation';
import { createJsonApi, filsSchema, parseJson } from '../json-api';
import {
  ProviderFault,
  type Payment,
  type PaymentProvider,
  type PaymentState,
} from '../payment-provider';
import { tamaraCheckout } from './tamara-checkout';

const moneySchema = z.object({ amount: filsSchema, currency: z.string() });
/** Tamara describes these as lists, and shows them as single amounts. */
const amountsSchema = z.nullish(z.union([moneySchema, z.array(moneySchema)]));

const orderSchema = z.object({
  status: z.string(),
  order_reference_id: z.string(),
  total_amount: moneySchema,
  refunded_amount: amountsSchema,
  canceled_amount: amountsSchema,
});

const STATES: Record<string, PaymentState> = {
  declined: 'declined',
  expired: 'abandoned',
  approved: 'approved',
  authorised: 'authorised',
  updated: 'authorised',
  canceled: 'voided',
  partially_captured: 'captured',
  fully_captured: 'captured',
  partially_refunded: 'captured',
  fully_refunded: 'captured',
};

function readPayment(order: z.output<typeof orderSchema>): Payment {
  const returned = [order.refunded_amount, order.canceled_amount].flat();
  return {
    ...order.total_amount,
    state: STATES[order.status] ?? 'pending',
    reference: order.order_reference_id,
    returned: sum(returned.map((money) => money?.amount ?? 0)),
  };
}

export const NOT_APPROVED = msg(
  'Sorry, Tamara is unable to approve this purchase. Please choose another way to pay.',
);

/** Tamara has no idempotency keys: nothing that moves money is sent again without a fetch between. */
export function createTamara(options: {
  baseUrl: string;
  apiToken: string;
  notificationToken: string;
  timeoutMs: number;
}): PaymentProvider {
  const call = createJsonApi({ ...options, name: 'Tamara', token: options.apiToken });
  const notificationKey = Buffer.from(options.notificationToken);
  const at = (id: string) => `/orders/${encodeURIComponent(id)}`;
  const post = async (path: string, body?: object) =>
    void (await call('POST', path, { body, answer: z.object({ status: z.string() }) }));

  return {
    async whyIneligible({ phone }, total) {
      const body = { order: fromFils(total), customer: { phone: phone.replace('+', '') } };
      const answer = z.object({ is_eligible: z.boolean() });
      const { is_eligible } = await call('POST', '/pre-checkout/v1/eligibility', {
        body,
        answer,
      });
      return is_eligible ? null : NOT_APPROVED;
    },

    async create(request) {
      const answer = z.object({ order_id: z.string(), checkout_url: z.string() });
      const created = await call('POST', '/checkout', { body: tamaraCheckout(request), answer });
      return { id: created.order_id, url: created.checkout_url };
    },

    fetch: (id) => call('GET', at(id), { answer: orderSchema }).then(readPayment),

    authorisation: {
      captureOn: 'dispatch',
      cancelsInPart: true,
      // A 409 says that the order is further on already: a webhook and the return often race.
      authorise: (id) =>
        post(`${at(id)}/authorise`).catch((error: unknown) => {
          if (!(error instanceof ProviderFault && error.status === 409)) throw error;
        }),
      capture: (id, { amount, carrier, at: shippedAt }) =>
        post('/payments/capture', {
          order_id: id,
          total_amount: fromFils(amount),
          shipping_info: { shipped_at: shippedAt.toISOString(), shipping_company: carrier },
        }),
      cancel: (id, amount) => post(`${at(id)}/cancel`, { total_amount: fromFils(amount) }),
    },

    async refund(id, { amount, key, reason }) {
      await post(`/payments/simplified-refund/${encodeURIComponent(id)}`, {
        total_amount: fromFils(amount),
        comment: reason,
        merchant_refund_id: key,
      });
      return { state: 'done' };
    },

    async readWebhook({ headers, query, bytes }) {
      const token =
        headers.authorization?.replace(/^Bearer /i, '') ??
        (query as { tamaraToken?: unknown }).tamaraToken;
      const verified = await jwtVerify(String(token), notificationKey, {
        algorithms: ['HS256'],
        clockTolerance: 60,
      }).catch(() => null);
      if (!verified) return null;
      return {
        reference: parseJson(z.object({ order_reference_id: z.string() }), bytes.toString())
          ?.order_reference_id,
      };
    },
  };
}
