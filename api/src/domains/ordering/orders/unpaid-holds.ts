import { msg } from '@afiya/contracts/i18n/msg';
import { and, eq, or, sum } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { Buyer } from '../payments-port';
import { hasMailbox } from './mailbox';
import { orders } from './order-tables';

/** In fils. Far above what a shopper leaves unpaid, and far below a shop's whole stock. */
const MOST_HELD = 5_000_000;

/** An order that waits for its payment also holds stock for nothing, so one buyer's have a limit. */
export async function whyNoHold(db: Db, { email, phone }: Buyer): Promise<string | null> {
  const isTheirs = or(hasMailbox(orders.email, email), eq(orders.phoneNumber, phone));
  const [held] = await db
    .select({ total: sum(orders.total).mapWith(Number) })
    .from(orders)
    .where(and(eq(orders.status, 'pending_payment'), isTheirs));
  return (held?.total ?? 0) > MOST_HELD
    ? msg(
        'Your earlier orders are still waiting for payment. Please pay for them first, or try again in 45 minutes',
      )
    : null;
}
