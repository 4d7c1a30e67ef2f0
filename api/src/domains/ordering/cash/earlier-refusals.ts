import type { ManagedOrder } from '@afiya/contracts/backoffice/orders';
import { and, desc, eq, isNotNull, ne, or } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { hasMailbox } from '../orders/mailbox';
import { orders } from '../orders/order-tables';
import { isCalledOff } from '../orders/order-transitions';
import type { Buyer } from '../payments-port';

const MOST_SHOWN = 20;

/** A buyer's other parcels that a courier could not hand over, and that were not delivered later. Newest first. */
export async function readRefusals(
  db: Db,
  { email, phone }: Buyer,
  exceptId: number,
): Promise<NonNullable<ManagedOrder['handling']['refusals']>> {
  if (!phone) return [];
  const rows = await db
    .select({ reference: orders.reference, at: orders.failedAt, status: orders.status })
    .from(orders)
    .where(
      and(
        isNotNull(orders.failedAt),
        ne(orders.status, 'delivered'),
        ne(orders.id, exceptId),
        or(eq(orders.phoneNumber, phone), hasMailbox(orders.email, email)),
      ),
    )
    .orderBy(desc(orders.failedAt))
    .limit(MOST_SHOWN);
  return rows.map(({ reference, at, status }) => ({
    reference,
    at: (at as Date).toISOString(),
    came_back: isCalledOff({ status }),
  }));
}
