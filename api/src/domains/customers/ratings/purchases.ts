import { and, eq, gt } from 'drizzle-orm';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { sha256 } from '../../../core/secrets';
import {
  findOrder,
  isTokenOf,
  readDeliveredOrders,
  type OrderLine,
  type OrderRow,
} from '../../ordering';
import { signInNeeded } from '../accounts/customers';
import { ratingLinks } from './rating-tables';

export const asCustomer = (id: number): string => `customer:${id}`;
export const asGuest = (email: string): string => `guest:${email}`;

/** What one buyer has had delivered, by product id, newest first. */
export interface Purchases {
  buyer: string;
  products: Map<number, { line: OrderLine; author: string }>;
}

function authorOf({ firstName, lastName }: OrderRow): string {
  const [initial] = lastName;
  return initial ? `${firstName} ${initial.toUpperCase()}.` : firstName;
}

function purchasesIn(buyer: string, delivered: OrderRow[]): Purchases {
  const products: Purchases['products'] = new Map();
  for (const order of delivered) {
    for (const line of order.lines) {
      if (line.productId > 0 && !line.wasLeftOut && !products.has(line.productId))
        products.set(line.productId, { line, author: authorOf(order) });
    }
  }
  return { buyer, products };
}

export function purchasesOfOrder(order: OrderRow): Purchases {
  const { customerId, email, phoneNumber } = order;
  // A phone order may have no address.
  return purchasesIn(customerId === null ? asGuest(email || phoneNumber) : asCustomer(customerId), [
    order,
  ]);
}

async function orderOfLink(db: Db, now: Date, token: string): Promise<OrderRow | null> {
  const [link] = await db
    .select()
    .from(ratingLinks)
    .where(and(eq(ratingLinks.tokenHash, sha256(token)), gt(ratingLinks.expiresAt, now)));
  return link ? findOrder(db, link.orderReference) : null;
}

/** A token speaks for its own order, whoever is signed in. It is a rating link's, or the named order's. */
export async function readPurchases(
  db: Db,
  now: Date,
  customerId: number | null,
  { token, order: reference }: { token?: string; order?: string },
): Promise<Purchases> {
  if (token === undefined) {
    if (customerId === null) throw signInNeeded();
    return purchasesIn(asCustomer(customerId), await readDeliveredOrders(db, customerId));
  }
  const order = reference ? await findOrder(db, reference) : await orderOfLink(db, now, token);
  // A deleted account's orders have no phone left, or are about to lose it.
  const isOpen = order?.status === 'delivered' && order.phoneNumber && !order.awaitsErasure;
  if (!isOpen || (reference && !isTokenOf(order, token)))
    throw new Refusal(422, 'invalid_link', msg('This link has expired'));
  return purchasesOfOrder(order);
}
