// What webhooks deliver. No event holds a name, an address or a way to reach a person.
import type { DeliveryMethod, OrderStatus, PaymentStatus } from '../cart-checkout/vocabulary';
import type { Money } from '../common/money';

/** The order as it was just after the change. Amounts include VAT. */
export interface OrderEventData {
  reference_number: string;
  status: OrderStatus;
  /** Null for a guest, or once the account is deleted. */
  customer_id: number | null;
  subscription_id: number | null;
  created_at: string;
  delivery_method: DeliveryMethod;
  coupon_code: string | null;
  items: {
    line_id: number;
    product_id: number;
    variant_id: number;
    sku: string;
    name: string;
    quantity: number;
    total: Money;
    vat: Money;
    zero_rated: boolean;
  }[];
  subtotal: Money;
  discount: Money;
  delivery_fee: Money;
  total: Money;
  vat: Money;
  /** `refunded` is all that has gone back so far. */
  payment: { status: PaymentStatus; refunded: Money };
}

type RefundEventData = OrderEventData & { refund: { id: number; amount: Money } };

export interface EventData {
  'order.placed': OrderEventData;
  'order.status_changed': OrderEventData & { previous_status: OrderStatus };
  'order.corrected': OrderEventData;
  'order.refunded': RefundEventData;
  'order.refund_failed': RefundEventData;
  'product.changed': {
    change: 'created' | 'updated' | 'deleted';
    product_id: number;
    slug: string;
    name: string;
    status: 'draft' | 'live';
  };
  /** `stock` is null when it is no longer counted. */
  'stock.changed': { variant_id: number; product_id: number; sku: string; stock: number | null };
  'customer.deleted': { customer_id: number };
  /** `contact_id` is of the mailing list, which has the address. It outlasts a change of address. */
  'consent.changed': {
    contact_id: number;
    status: 'subscribed' | 'unsubscribed' | 'deleted';
    source: string;
  };
}

export type EventType = keyof EventData;

export const EVENT_TYPES: Record<EventType, string> = {
  'order.placed': 'An order is placed',
  'order.status_changed': "An order's status changes",
  'order.corrected': "Staff correct an order's items or delivery details",
  'order.refunded': 'Money goes back to a shopper',
  'order.refund_failed': 'A provider takes back a refund that it had made',
  'product.changed': 'A product is created, edited or deleted',
  'stock.changed': "A variant's stock changes",
  'customer.deleted': 'A customer deletes their account',
  'consent.changed': 'Somebody joins or leaves the mailing list, or changes their address on it',
};

/** The body of a delivery. A `ping` comes only when somebody tests the webhook. */
export type WebhookEvent =
  | { [Type in EventType]: { type: Type; timestamp: string; data: EventData[Type] } }[EventType]
  | { type: 'ping'; timestamp: string; data: object };
