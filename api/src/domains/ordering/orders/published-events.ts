import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { OrderEventData } from '@afiya/contracts/integrations/webhook-events';
import { eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { EventPublisher } from '../../../core/event-publisher';
import { nameOf } from '../../catalog';
import { lineIdOf } from './line-units';
import { orders, type OrderRow, type RefundRow } from './order-tables';

/** What webhooks are told of orders. Call each after the change has been saved. */
export interface PublishedEvents {
  placed(tx: Db, order: OrderRow): Promise<void>;
  statusChanged(tx: Db, order: OrderRow, previous: OrderStatus): Promise<void>;
  corrected(tx: Db, order: OrderRow): Promise<void>;
  refunded(tx: Db, order: OrderRow, refund: RefundRow): Promise<void>;
  refundFailed(tx: Db, order: OrderRow, refund: RefundRow): Promise<void>;
}

/** Read afresh, since a listener may have just given a guest's order to its customer. */
async function describeOrder(tx: Db, { id }: OrderRow): Promise<OrderEventData> {
  const order = (await tx.select().from(orders).where(eq(orders.id, id)))[0] as OrderRow;
  return {
    reference_number: order.reference,
    status: order.status,
    customer_id: order.customerId,
    subscription_id: order.subscriptionId,
    created_at: order.createdAt.toISOString(),
    delivery_method: order.deliveryMethod,
    coupon_code: order.couponCode,
    items: order.lines.map((line, at) => ({
      line_id: lineIdOf(line, at),
      product_id: line.productId,
      variant_id: line.variantId,
      sku: line.sku,
      name: nameOf(line),
      quantity: line.quantity,
      total: fromFils(line.total),
      vat: fromFils(line.vat),
      zero_rated: line.zeroRated ?? false,
    })),
    subtotal: fromFils(order.subtotal),
    discount: fromFils(order.discount),
    delivery_fee: fromFils(order.deliveryFee),
    total: fromFils(order.total),
    vat: fromFils(order.vat),
    payment: { status: order.paymentStatus, refunded: fromFils(order.refunded) },
  };
}

export function createPublishedEvents({ publish }: EventPublisher): PublishedEvents {
  const ofRefund =
    (type: 'order.refunded' | 'order.refund_failed'): PublishedEvents['refunded'] =>
    (tx, order, { id, amount }) =>
      publish(tx, type, async () => [
        { ...(await describeOrder(tx, order)), refund: { id, amount: fromFils(amount) } },
      ]);

  return {
    placed: (tx, order) =>
      publish(tx, 'order.placed', async () => [await describeOrder(tx, order)]),
    statusChanged: (tx, order, previous) =>
      publish(tx, 'order.status_changed', async () => [
        { ...(await describeOrder(tx, order)), previous_status: previous },
      ]),
    corrected: (tx, order) =>
      publish(tx, 'order.corrected', async () => [await describeOrder(tx, order)]),
    refunded: ofRefund('order.refunded'),
    refundFailed: ofRefund('order.refund_failed'),
  };
}
