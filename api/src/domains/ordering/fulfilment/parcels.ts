import { TRACKING_PLACEHOLDER } from '@afiya/contracts/backoffice/courier-fields';
import { and, eq, ne, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { orders, type OrderRow } from '../orders/order-tables';
import { couriers, type CourierRow } from './courier-tables';

type Parcel = Pick<OrderRow, 'courier' | 'trackingNumber' | 'trackingUrl'>;

export const isCourier = (column: SQLWrapper, name: string): SQL =>
  sql`lower(${column}) = lower(${name})`;

export async function findCourier(db: Db, name: string): Promise<CourierRow | undefined> {
  return (await db.select().from(couriers).where(isCourier(couriers.name, name)))[0];
}

export function trackingLink(pattern: string | undefined, trackingNumber: string): string | null {
  return pattern && trackingNumber
    ? pattern.replaceAll(TRACKING_PLACEHOLDER, encodeURIComponent(trackingNumber))
    : null;
}

/** A courier that is not on the list is accepted, and gets no link. Another courier's number is not kept. */
export async function parcelFor(db: Db, order: Parcel, given: Partial<Parcel>): Promise<Parcel> {
  const typed = given.courier ?? order.courier;
  const listed = typed ? await findCourier(db, typed) : undefined;
  const isSame = !order.courier || typed.toLowerCase() === order.courier.toLowerCase();
  const trackingNumber = given.trackingNumber ?? (isSame ? order.trackingNumber : '');
  return {
    courier: listed?.name ?? typed,
    trackingNumber,
    trackingUrl: trackingLink(listed?.linkPattern, trackingNumber),
  };
}

export const parcelInWords = ({ courier, trackingNumber }: Parcel): string =>
  [courier, trackingNumber].filter(Boolean).join(' · ');

export function findByTrackingNumber(db: Db, number: string): Promise<OrderRow[]> {
  const { trackingNumber } = orders;
  return db
    .select()
    .from(orders)
    .where(and(ne(trackingNumber, ''), eq(trackingNumber, number)))
    .limit(2);
}
