// Free of zod, so that any page can import it.
import { msg } from '../i18n/msg';

/** Delivery regions. Al Ain is part of Abu Dhabi, and is listed apart as couriers do. */
export const EMIRATES = [
  msg('Dubai'),
  msg('Al Ain'),
  msg('Abu Dhabi'),
  msg('Sharjah'),
  msg('Ajman'),
  msg('Fujairah'),
  msg('Ras Al Khaimah'),
  msg('Umm Al Quwain'),
] as const;
export type Emirate = (typeof EMIRATES)[number];

export const COUNTRY = msg('United Arab Emirates');

export const DELIVERY_METHODS = ['standard', 'express', 'pickup'] as const;
export type DeliveryMethod = (typeof DELIVERY_METHODS)[number];

export const DELIVERY_NAMES: Record<DeliveryMethod, string> = {
  standard: msg('Standard Delivery'),
  express: msg('Express Delivery'),
  pickup: msg('Store Pickup'),
};

/** Where express goes unless the merchant says otherwise. A cart's `delivery_areas` has the truth. */
export const EXPRESS_EMIRATE: Emirate = 'Dubai';
export const EXPRESS_ONLY_IN_DUBAI = msg('Express Delivery is only available in Dubai');

export const PROVIDER = { cash: 1, stripe: 2, tamara: 3, tabby: 4 } as const;
export type ProviderId = (typeof PROVIDER)[keyof typeof PROVIDER];

export const PROVIDER_NAMES: Record<number, string> = {
  1: 'Cash on Delivery',
  2: 'Card',
  3: 'Tamara',
  4: 'Tabby',
};

export const ORDER_STATUSES = [
  'pending_payment',
  'placed',
  'packed',
  'dispatched',
  'ready_for_pickup',
  'delivered',
  'cancelled',
  'delivery_failed',
  'returned',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const RETURN_STATUSES = [
  'requested',
  'approved',
  'declined',
  'received',
  'refunded',
  'replaced',
] as const;
export type ReturnStatus = (typeof RETURN_STATUSES)[number];

export const MAX_NOTE_LENGTH = 300;
export const MAX_RETURN_REASON_LENGTH = 1000;

export const PAYMENT_STATUSES = [
  'unpaid',
  'authorised',
  'paid',
  'partly_refunded',
  'refunded',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

/** The largest quantity of a line, and the stock shown for a variant that is not counted. */
export const MAX_QUANTITY = 999;
export const MAX_CART_LINES = 100;
/** A full cart and its free gift. */
export const MAX_ORDER_LINES = 101;
export const MAX_CODE_LENGTH = 40;

export { SUBSCRIPTION_INTERVALS } from './intervals';
export const SUBSCRIPTION_STATUSES = ['pending_payment', 'active', 'paused', 'cancelled'] as const;
export type SubscriptionStatus = (typeof SUBSCRIPTION_STATUSES)[number];
