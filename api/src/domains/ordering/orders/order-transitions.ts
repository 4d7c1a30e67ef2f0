import type {
  DeliveryMethod,
  OrderStatus,
  PaymentStatus,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';

/** `payment` stands for the provider's word and for the clock. */
export type Actor = 'payment' | 'shopper' | 'operator';

const ORDER: Record<OrderStatus, Partial<Record<OrderStatus, Actor[]>>> = {
  pending_payment: { placed: ['payment'], cancelled: ['payment', 'shopper', 'operator'] },
  placed: { packed: ['operator'], cancelled: ['shopper', 'operator'] },
  packed: {
    placed: ['operator'],
    dispatched: ['operator'],
    ready_for_pickup: ['operator'],
    cancelled: ['operator'],
  },
  dispatched: { delivered: ['operator'], delivery_failed: ['operator'], cancelled: ['operator'] },
  delivery_failed: { dispatched: ['operator'], returned: ['operator'] },
  returned: {},
  ready_for_pickup: { delivered: ['operator'], cancelled: ['operator'] },
  delivered: {},
  // Money that arrives late.
  cancelled: { placed: ['payment'] },
};

const PAYMENT: Record<PaymentStatus, PaymentStatus[]> = {
  unpaid: ['authorised', 'paid'],
  // An authorisation that is voided counts as refunded: the shopper gets their money back.
  authorised: ['paid', 'partly_refunded', 'refunded'],
  paid: ['partly_refunded', 'refunded'],
  // A refund can fail after the provider has called it done.
  partly_refunded: ['paid', 'partly_refunded', 'refunded'],
  refunded: ['paid', 'partly_refunded'],
};

export function canMove(
  order: { status: OrderStatus; deliveryMethod: DeliveryMethod; formerNumber?: string | null },
  to: OrderStatus,
  actor: Actor,
): boolean {
  // An imported order that was not sent yet can only be closed.
  if (order.formerNumber)
    return (
      actor === 'operator' &&
      order.status === 'placed' &&
      (to === 'delivered' || to === 'cancelled')
    );
  const wrongWay = order.deliveryMethod === 'pickup' ? 'dispatched' : 'ready_for_pickup';
  return to !== wrongWay && (ORDER[order.status][to]?.includes(actor) ?? false);
}

/** The sale is off: its goods are back, and its money is owed back. */
export const isCalledOff = ({ status }: { status: OrderStatus }): boolean =>
  status === 'cancelled' || status === 'returned';

export function canMovePayment(from: PaymentStatus, to: PaymentStatus): boolean {
  return PAYMENT[from].includes(to);
}

export const CANCEL_REASONS = {
  shopper: { actor: 'shopper', sentence: msg('You cancelled this order.') },
  operator: { actor: 'operator', sentence: msg('We had to cancel this order.') },
  refunded: {
    actor: 'operator',
    sentence: msg('This order was refunded in full, so we have cancelled it.'),
  },
  came_back: {
    actor: 'operator',
    sentence: msg('We could not deliver this order, and it has come back to us.'),
  },
  replaced: {
    actor: 'shopper',
    sentence: msg('You checked out again, so this attempt was closed.'),
  },
  declined: { actor: 'payment', sentence: msg('The payment was declined.') },
  unauthenticated: {
    actor: 'payment',
    sentence: msg('Your bank asked you to confirm the payment.'),
  },
  abandoned: { actor: 'payment', sentence: msg('The payment was not completed.') },
  expired: { actor: 'payment', sentence: msg('The payment was not completed in time.') },
  provider_failed: { actor: 'payment', sentence: msg('The payment could not be started.') },
  too_late: {
    actor: 'payment',
    sentence: msg(
      'Your payment arrived after we had stopped holding this order, and we could no longer make it.',
    ),
  },
} as const satisfies Record<string, { actor: Actor; sentence: string }>;

export type CancelReason = keyof typeof CANCEL_REASONS;

/** Only an order that lapsed comes back. One that somebody chose to end stays ended. */
export function mayRevive(reason: CancelReason | null): boolean {
  return reason !== null && CANCEL_REASONS[reason].actor === 'payment';
}
