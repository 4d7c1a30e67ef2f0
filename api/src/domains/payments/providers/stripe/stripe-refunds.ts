import type Stripe from 'stripe';
import type { Payment, ProviderRefund } from '../payment-provider';
import { asFault } from './stripe-calls';

const MAX_REFUNDS = 10_000;

/** Any other status, `pending` or `requires_action`, can still end either way. */
const STATES: Record<string, ProviderRefund['state']> = {
  succeeded: 'done',
  failed: 'failed',
  canceled: 'failed',
};

export function readRefund(refund: Stripe.Refund): ProviderRefund {
  const state = STATES[refund.status ?? ''] ?? 'pending';
  const cause = (refund.failure_reason ?? refund.status ?? '').replaceAll('_', ' ');
  return {
    id: refund.id,
    key: refund.metadata?.refund_key,
    amount: refund.amount,
    state,
    reason: state === 'failed' ? `Stripe could not make the refund: ${cause}` : undefined,
  };
}

/** Takes an intent whose `latest_charge.refunds` is expanded, which gives the newest few. */
export async function readRefunds(
  stripe: Stripe,
  intent: Stripe.PaymentIntent | null,
): Promise<Pick<Payment, 'returned' | 'refunds'>> {
  const charge = intent?.latest_charge as Stripe.Charge | null | undefined;
  const all = charge?.refunds?.has_more
    ? await stripe.refunds
        .list({ charge: charge.id, limit: 100 })
        .autoPagingToArray({ limit: MAX_REFUNDS })
        .catch(asFault)
    : (charge?.refunds?.data ?? []);
  const refunds = all.map(readRefund).reverse();
  const standing = refunds.filter(({ state }) => state !== 'failed');
  return { refunds, returned: standing.reduce((total, { amount }) => total + amount, 0) };
}
