import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Db } from '../../../core/database/database';
import type { OrderRow } from './order-tables';

/**
 * The status that an order has just reached, or that it has a refund for its provider to make. One
 * that is returned counts as cancelled.
 */
export type OrderEvent = Exclude<OrderStatus, 'pending_payment' | 'returned'> | 'refund_due';

/** Runs inside the order's transaction: it may write and enqueue, and must not call out. */
export type OrderListener = (tx: Db, order: OrderRow) => Promise<void>;

export interface OrderEvents {
  on(event: OrderEvent, listener: OrderListener): void;
  emit(event: OrderEvent, tx: Db, order: OrderRow): Promise<void>;
}

export function createOrderEvents(): OrderEvents {
  const listeners: [OrderEvent, OrderListener][] = [];
  return {
    on: (event, listener) => void listeners.push([event, listener]),
    async emit(event, tx, order) {
      for (const [heard, listener] of listeners) if (heard === event) await listener(tx, order);
    },
  };
}
