import {
  TRAFFIC_SOURCE_HEADER,
  trafficSourceIn,
  type TrafficSource,
} from '@afiya/contracts/shell/traffic-source';
import { and, eq, isNotNull } from 'drizzle-orm';
import type { IncomingHttpHeaders } from 'node:http';
import type { Db } from '../../../core/database/database';
import { orders } from './order-tables';

export function sourceOfCall({ headers }: { headers: IncomingHttpHeaders }): TrafficSource | null {
  return trafficSourceIn(new URLSearchParams(String(headers[TRAFFIC_SOURCE_HEADER] ?? '')));
}

/** For the export of a customer's data. */
export async function readOrderSources(db: Db, customerId: number): Promise<object[]> {
  const rows = await db
    .select({ reference: orders.reference, source: orders.source })
    .from(orders)
    .where(and(eq(orders.customerId, customerId), isNotNull(orders.source)))
    .orderBy(orders.id);
  return rows.map(({ reference, source }) => ({ reference_number: reference, ...source }));
}
