import { randomUUID } from 'node:crypto';
import { SignJWT } from 'jose';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Money } from '@afiya/contracts/common/money';
import { checkRequest } from '../check-request';
import {
  isRefusedPhone,
  withQuery,
  type ById,
  type FakeParts,
  type FakeProvider,
} from '../fake-provider';
import { Rejection, totalOf, type Entry } from '../payment-ledger';
import {
  cancelSchema,
  captureSchema,
  checkoutSchema,
  eligibilitySchema,
  errorCodeOf,
  refundSchema,
} from './tamara-requests';

/** This account's limits, in fils. A real one has them in its contract. */
const LIMITS = { min: 100, max: 5_000_000 };

function order(entry: Entry): object {
  return {
    order_id: entry.id,
    order_reference_id: entry.reference,
    status: entry.status,
    total_amount: { ...fromFils(entry.amount), currency: entry.currency },
    captured_amount: fromFils(totalOf(entry.captures)),
    refunded_amount: fromFils(totalOf(entry.refunds)),
    canceled_amount: fromFils(
      entry.status === 'canceled' ? entry.amount : totalOf(entry.cancels ?? []),
    ),
  };
}

const uncaptured = ({ amount, captures, cancels = [] }: Entry): number =>
  amount - totalOf(captures) - totalOf(cancels);

function amountUpTo(left: number, { amount }: Money): number {
  if (!(amount > 0 && toFils(amount) <= left))
    throw new Rejection(400, 'The amount is more than is left');
  return toFils(amount);
}

export function createFakeTamara({ ledger, secret, pageUrl, notify }: FakeParts): FakeProvider {
  /** `next` gives the new status of an order that has one of the statuses `from`. */
  async function transition(
    id: string,
    from: string[],
    event: string,
    next: (entry: Entry) => string,
  ): Promise<Entry> {
    const entry = await ledger.use(id, (each) => {
      if (!from.includes(each.status)) throw new Rejection(409, `The order is ${each.status}`);
      each.status = next(each);
    });
    const claims = new SignJWT()
      .setProtectedHeader({ alg: 'HS256', typ: 'JWT' })
      .setIssuer('Tamara');
    const token = await claims.setIssuedAt().setExpirationTime('15m').sign(Buffer.from(secret));
    notify({
      path: `/api/payments/tamara/webhook?tamaraToken=${token}`,
      headers: { authorization: `Bearer ${token}` },
      body: JSON.stringify({
        order_id: id,
        order_reference_id: entry.reference,
        order_number: entry.reference,
        event_type: event,
        data: [],
      }),
    });
    return entry;
  }

  return {
    page: { name: 'Tamara', hasInstalments: true },
    unpaid: { open: 'new', expired: 'expired' },
    disputed: { status: 409, message: 'The order is disputed' },
    describeError: (
      status,
      message,
      code = status === 409 ? 'transition_not_allowed' : undefined,
    ) => ({
      message,
      errors: code && [{ error_code: code }],
    }),

    serve(app) {
      app.post('/pre-checkout/v1/eligibility', ({ body }) => ({
        is_eligible: !isRefusedPhone(
          checkRequest(eligibilitySchema, body, errorCodeOf).customer.phone,
        ),
      }));

      app.post('/checkout', async (request) => {
        const body = checkRequest(checkoutSchema, request.body, errorCodeOf);
        const { total_amount: total, order_reference_id: reference, merchant_url: urls } = body;
        const given = {
          id: randomUUID(),
          amount: toFils(total.amount),
          currency: total.currency,
          reference,
          urls,
          locale: body.locale === 'en_US' ? ('en' as const) : ('ar' as const),
        };
        if (given.amount < LIMITS.min || given.amount > LIMITS.max)
          throw new Rejection(
            400,
            'The total is outside the limits of this account',
            'total_amount_invalid_limit',
          );
        const { id, status } = await ledger.open({ ...given, provider: 'tamara' }, 30 * 60_000);
        return { order_id: id, checkout_id: randomUUID(), checkout_url: pageUrl(id), status };
      });

      app.get<ById>('/orders/:id', async ({ params }) => order(await ledger.use(params.id)));

      app.post<ById>('/orders/:id/authorise', async ({ params }) => {
        const { id, status, amount } = await transition(
          params.id,
          ['approved'],
          'order_authorised',
          () => 'authorised',
        );
        return {
          order_id: id,
          status,
          auto_captured: false,
          authorized_amount: [fromFils(amount)],
        };
      });

      app.post('/payments/capture', async (request) => {
        const body = checkRequest(captureSchema, request.body, errorCodeOf);
        const capture_id = randomUUID();
        const { id, status } = await transition(
          body.order_id,
          ['authorised', 'updated', 'partially_captured'],
          'order_captured',
          (entry) => {
            const amount = amountUpTo(uncaptured(entry), body.total_amount);
            entry.captures.push({ id: capture_id, key: capture_id, amount });
            return uncaptured(entry) === 0 ? 'fully_captured' : 'partially_captured';
          },
        );
        return { capture_id, order_id: id, status, captured_amount: [body.total_amount] };
      });

      app.post<ById>('/orders/:id/cancel', async ({ params, body: sent }) => {
        const body = checkRequest(cancelSchema, sent, errorCodeOf);
        const cancel_id = randomUUID();
        const { id, status } = await transition(
          params.id,
          ['authorised', 'updated'],
          'order_canceled',
          (entry) => {
            const amount = amountUpTo(uncaptured(entry), body.total_amount);
            (entry.cancels ??= []).push({ id: cancel_id, key: cancel_id, amount });
            return uncaptured(entry) === 0 ? 'canceled' : 'updated';
          },
        );
        return {
          cancel_id,
          order_id: id,
          status,
          canceled_amount: [body.total_amount],
        };
      });

      // Like Tamara, this stores the shop's refund id and does not use it to spot a repeat.
      app.post<ById>('/payments/simplified-refund/:id', async ({ params, body: sent }) => {
        const body = checkRequest(refundSchema, sent, errorCodeOf);
        const refund_id = randomUUID();
        const from = ['fully_captured', 'partially_captured', 'partially_refunded'];
        const { id, status } = await transition(
          params.id,
          from,
          'order_refunded',
          ({ captures, refunds }) => {
            const amount = amountUpTo(totalOf(captures) - totalOf(refunds), body.total_amount);
            refunds.push({ id: refund_id, key: body.merchant_refund_id ?? refund_id, amount });
            return totalOf(refunds) === totalOf(captures) ? 'fully_refunded' : 'partially_refunded';
          },
        );
        return {
          refund_id,
          order_id: id,
          status,
          comment: body.comment,
          refunded_amount: [body.total_amount],
        };
      });
    },

    async choose({ id, urls }, choice) {
      // An order that the shopper walks away from stays new until it expires.
      if (choice === 'cancel')
        return withQuery(urls.cancel, { paymentStatus: 'canceled', orderId: id });
      const status = choice === 'pay' ? 'approved' : 'declined';
      await transition(id, ['new'], `order_${status}`, () => status);
      return withQuery(choice === 'pay' ? urls.success : urls.failure, {
        paymentStatus: status,
        orderId: id,
      });
    },
  };
}
