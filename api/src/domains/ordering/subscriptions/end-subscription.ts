import type { Db } from '../../../core/database/database';
import { dropAttempt, NO_FAILURES } from './renewal-attempts';
import type { SubscriptionContext } from './subscription-context';
import { noteEnd } from './subscription-history';
import { saveSubscription } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';

/** No more orders, and no card left on file. */
export async function endSubscription(
  context: SubscriptionContext,
  tx: Db,
  running: SubscriptionRow,
): Promise<SubscriptionRow> {
  const row = await dropAttempt(context, tx, running);
  if (row.card) await context.payments.cards.forget(tx, row.card);
  await noteEnd(tx, row, context.today());
  return saveSubscription(tx, row, { ...NO_FAILURES, status: 'cancelled', card: null });
}
