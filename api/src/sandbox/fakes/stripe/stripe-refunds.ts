import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { FakeParts } from '../fake-provider';
import { Rejection, totalOf, type Entry, type Movement } from '../payment-ledger';
import type { Form } from './stripe-saved-cards';

/** As many as Stripe puts in a charge. */
const IN_A_CHARGE = 10;

function describe(entry: Entry, refund: Movement) {
  const hasFailed = entry.failedRefunds?.some(({ id }) => id === refund.id);
  return {
    id: refund.id,
    object: 'refund',
    amount: refund.amount,
    payment_intent: `pi_${entry.id}`,
    metadata: refund.metadata ?? {},
    status: hasFailed ? 'failed' : refund.isPending ? 'pending' : 'succeeded',
    failure_reason: hasFailed ? 'expired_or_canceled_card' : undefined,
  };
}

const everyRefund = ({ refunds, failedRefunds = [] }: Entry) => [...failedRefunds, ...refunds];

export function newestRefunds(entry: Entry, limit = IN_A_CHARGE): object {
  const all = everyRefund(entry).map((refund) => describe(entry, refund));
  return { object: 'list', data: all.reverse().slice(0, limit), has_more: all.length > limit };
}

export function stripeRefunds(
  { ledger, faults }: FakeParts,
  stripe: { charge(entry: Entry): object; announce(type: string, object: object): void },
): { serve(app: FastifyInstance): void; finishPending(): Promise<void> } {
  const withPending = new Set<string>();

  return {
    serve(app) {
      app.get<{ Querystring: { charge: string } }>('/v1/refunds', async ({ query }) =>
        newestRefunds(await ledger.use(query.charge.replace('ch_', '')), Infinity),
      );

      app.post<Form>('/v1/refunds', async ({ body, headers }) => {
        const key = String(headers['idempotency-key'] ?? randomUUID());
        const made = (entry: Entry) => everyRefund(entry).find((refund) => refund.key === key);
        const entry = await ledger.use(body.payment_intent?.replace('pi_', '') ?? '', (each) => {
          if (made(each)) return;
          const left = totalOf(each.captures) - totalOf(each.refunds);
          const amount = Number(body.amount ?? left);
          if (!(amount > 0 && amount <= left))
            throw new Rejection(400, 'The refund is more than is left of the charge');
          const isPending = faults().refunds === 'pending';
          if (isPending) withPending.add(each.id);
          const metadata = {
            order_reference: body['metadata[order_reference]'],
            refund_key: body['metadata[refund_key]'],
          };
          each.refunds.push({ id: `re_${randomUUID()}`, key, amount, isPending, metadata });
        });
        stripe.announce('charge.refunded', stripe.charge(entry));
        return describe(entry, made(entry) as Movement);
      });
    },

    async finishPending() {
      const { refunds: fault } = faults();
      if (fault === 'pending') return;
      for (const id of withPending) {
        withPending.delete(id);
        let ended: Movement[] = [];
        const entry = await ledger.use(id, (each) => {
          ended = each.refunds.filter(({ isPending }) => isPending);
          for (const refund of ended) refund.isPending = false;
          if (fault !== 'fail') return;
          each.refunds = each.refunds.filter((refund) => !ended.includes(refund));
          each.failedRefunds = [...(each.failedRefunds ?? []), ...ended];
        });
        const event = fault === 'fail' ? 'refund.failed' : 'refund.updated';
        for (const refund of ended) stripe.announce(event, describe(entry, refund));
      }
    },
  };
}
