import type { Db } from '../../database/database';
import { dropAttempt, NO_FAILURES } from './attempts';
import type { Context } from './context';
import { save } from './store';
import type { SubscriptionRow } from './tables';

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
