import type { FastifyInstance } from 'fastify';
import type { Faults } from '@afiya/contracts/backoffice/sandbox';
import { DAY } from '../../../core/dubai-time';
import { sha256 } from '../../../core/secrets';
import type { ById, FakeParts } from '../fake-provider';
import { Rejection, type Entry } from '../payment-ledger';
import { checkAmount } from './stripe-requests';

export type Form = { Body: Record<string, string | undefined> };

/** What the ledger may remember under a card's id. */
interface CardState {
  bank?: Faults['saved_cards'];
  isDetached?: boolean;
}

const ERROR_CODES: Record<string, string> = {
  decline: 'card_declined',
  authenticate: 'authentication_required',
};
const STATUSES: Record<string, string> = {
  open: 'requires_confirmation',
  complete: 'succeeded',
  expired: 'canceled',
};
const NO_PAGE = { success: '', cancel: '', failure: '' };

/** The PaymentMethod that a completed session has saved. */
export function savedBy({ id }: Entry): { id: string; customer: string; card: object } {
  return { id: `pm_${id}`, customer: `cus_${id}`, card: { brand: 'visa', last4: '4242' } };
}

export function serveSavedCards(
  app: FastifyInstance,
  { ledger, faults }: FakeParts,
  stripe: { charge(entry: Entry): object; announce(type: string, object: object): void },
): void {
  function intent(entry: Entry) {
    const code = ERROR_CODES[entry.status];
    return {
      id: `pi_${entry.id}`,
      object: 'payment_intent',
      status: STATUSES[entry.status] ?? 'requires_payment_method',
      amount: entry.amount,
      currency: entry.currency,
      metadata: { order_reference: entry.reference },
      last_payment_error: code ? { type: 'card_error', code } : null,
      latest_charge: entry.status === 'complete' ? stripe.charge(entry) : null,
    };
  }
  const entryId = (intentId: string) => intentId.replace('pi_', '');

  app.post<Form>('/v1/payment_intents', async ({ body, headers }) => {
    const { payment_method: methodId = '', currency = '' } = body;
    const page = await ledger.use(methodId.replace('pm_', ''));
    const isAttached =
      page.saves &&
      page.status === 'complete' &&
      !(await ledger.recall<CardState>(methodId))?.isDetached;
    if (!isAttached || body.customer !== savedBy(page).customer)
      throw new Rejection(400, 'The payment method does not belong to that customer');
    const amount = Number(body.amount);
    checkAmount(amount);
    if (currency !== 'aed') throw new Rejection(400, 'currency is missing or invalid');
    const id = `off_${sha256(String(headers['idempotency-key']))}`;
    const reference = body['metadata[order_reference]'] ?? '';
    const entry = { id, amount, currency, reference, methodId, urls: NO_PAGE };
    return intent(await ledger.open({ ...entry, provider: 'stripe' }, 3650 * DAY));
  });

  app.get<ById>('/v1/payment_intents/:id', async ({ params }) =>
    intent(await ledger.use(entryId(params.id))),
  );

  app.post<ById & Form>(
    '/v1/payment_intents/:id/confirm',
    async ({ params, body, headers }, reply) => {
      if (body.off_session !== 'true') throw new Rejection(400, 'No shopper is present');
      const key = String(headers['idempotency-key']);
      const { id, methodId = '' } = await ledger.use(entryId(params.id));
      const bank = faults().saved_cards ?? (await ledger.recall<CardState>(methodId))?.bank;
      const answer = intent(
        await ledger.use(id, (entry) => {
          if (entry.status === 'expired' || entry.captures.some((each) => each.key !== key))
            throw new Rejection(400, 'The payment can no longer be confirmed');
          if (entry.status !== 'open') return;
          entry.status = bank ?? 'complete';
          if (!bank) entry.captures.push({ id: `ch_${id}`, key, amount: entry.amount });
        }),
      );
      const error = answer.last_payment_error;
      stripe.announce(error ? 'payment_intent.payment_failed' : 'payment_intent.succeeded', answer);
      if (!error) return answer;
      reply.status(402);
      return { error: { ...error, payment_intent: answer } };
    },
  );

  app.post<ById>('/v1/payment_intents/:id/cancel', async ({ params }) =>
    intent(
      await ledger.use(entryId(params.id), (entry) => {
        if (entry.status === 'complete') throw new Rejection(400, 'The payment has succeeded');
        entry.status = 'expired';
      }),
    ),
  );

  app.post<ById>('/v1/payment_methods/:id/detach', async ({ params: { id } }) => {
    await ledger.remember(id, { isDetached: true });
    return { id, object: 'payment_method', customer: null };
  });
}
