// What ordering needs of payments. That domain implements it, and imports this one.
import type { PaymentKind, PaymentMethod } from '@afiya/contracts/cart-checkout/payment-method';
import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import type { Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Db } from '../../core/database/database';
import type { Translator, Wording } from '../../core/language/translator';
import type { OrderRow } from './orders/order-tables';

export interface Buyer {
  email: string;
  /** E.164 */
  phone: string;
}

/** All that the shop keeps of a card. */
export interface SavedCard {
  customerId: string;
  methodId: string;
  brand: string;
  last4: string;
}

/** What is known of the shopper's browser. */
export interface Device {
  userAgent?: string;
}

/** Undefined for a number that no provider has. The label is English, and has a translation. */
export type DescribePayment = (
  provider: number,
) => { kind: PaymentKind; label: string } | undefined;

export interface PaymentOptions {
  /** With the least and the most that each takes, in fils. */
  offered(
    t: Translator,
  ): Promise<{ provider: number; method: PaymentMethod; min: number; max: number }[]>;
  /** Why an order cannot go to that provider, as far as is known without asking it. */
  whyNotOffered(provider: number, total: number, phone?: string): Wording | null;
  /** Given a buyer, lenders are asked about them. `only` keeps to some kinds. */
  options(
    t: Translator,
    order: { total: number; buyer: Buyer | null; emirate?: Emirate; cashFee?: number },
    only?: PaymentMethod['kind'][],
  ): Promise<PaymentOption[]>;
}

export interface Cards {
  /** The provider that keeps cards. */
  readonly provider: number | undefined;
  /** Opens a page that saves a card without charging it. */
  openPage(request: {
    email: string;
    locale: Locale;
    urls: { success: string; cancel: string };
  }): Promise<{ id: string; url: string }>;
  /** The card that such a page, or a payment's, has saved. Null if it ended without one. */
  savedBy(pageId: string): Promise<SavedCard | 'pending' | null>;
  /** Takes a waiting order as far as it will go. Safe to repeat, and to run twice at once. */
  charge(order: OrderRow, card: SavedCard | null): Promise<void>;
  /** Has the provider drop the card, after the commit. */
  forget(tx: Db, card: SavedCard): Promise<void>;
}

/** Whatever calls a provider must be called outside any transaction. */
export interface Payments extends PaymentOptions {
  describe: DescribePayment;
  /** Opens the provider's page for an order that waits for payment. If that fails, the order ends. */
  start(order: OrderRow, device?: Device): Promise<OrderRow>;
  /** Fetches the payment, and moves the order as it says. */
  reconcile(order: OrderRow): Promise<{ order: OrderRow }>;
  /** The same for a person who is waiting: a slow provider's answer is dealt with when it comes. */
  lookBriefly(order: OrderRow): Promise<void>;
  /** Why an amount cannot be paid through a link, which leads to the page of the provider of cards. */
  whyNoLink(amount: number): Wording | null;
  cards: Cards;
}
