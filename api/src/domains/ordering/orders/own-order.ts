import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { notFound, Refusal } from '../../../core/http/refusal';
import { isSameSecret } from '../../../core/secrets';
import { findOrder } from './order-store';
import type { OrderRow } from './order-tables';

/** One answer for every miss, so that nobody learns which orders exist. */
export const noSuchOrder = (): Refusal =>
  notFound(msg('We could not find an order with those details'));

export const isTokenOf = (order: OrderRow, token: string): boolean =>
  isSameSecret(token, order.token) || isSameSecret(token, order.browserToken);

/** An order, for its signed-in owner or the holder of one of its tokens. */
export async function ownOrder(
  db: Db,
  reference: string,
  customerId: number | null,
  token = '',
): Promise<OrderRow> {
  const order = await findOrder(db, reference);
  const isOwner = customerId !== null && order?.customerId === customerId;
  if (!order || !(isOwner || isTokenOf(order, token))) throw noSuchOrder();
  return order;
}

/** The page that shows an order to the holder of a token. */
export const orderPagePath = ({ reference }: OrderRow, token: string): string =>
  `/checkout/order-confirmation?reference=${reference}&token=${encodeURIComponent(token)}`;
