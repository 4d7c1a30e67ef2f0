import type { Db } from '../../../core/database/database';
import { dropAttempt, NO_FAILURES } from './renewal-attempts';
import type { Context } from './subscription-context';
import { save } from './subscription-store';
import type { SubscriptionRow } from './subscription-tables';

/** No more orders, and no card left on file. */
export async function end(
  context: Context,
  tx: Db,
  running: SubscriptionRow,
): Promise<SubscriptionRow> {
  const row = await dropAttempt(context, tx, running);
  if (row.card) await context.payments.cards.forget(tx, row.card);
  return save(tx, row, { ...NO_FAILURES, status: 'cancelled', card: null });
}
