import type { Address } from '@afiya/contracts/cart-checkout/address';
import type {
  DeliveryMethod,
  Emirate,
  SubscriptionStatus,
} from '@afiya/contracts/cart-checkout/vocabulary';
import { sql } from 'drizzle-orm';
import { date, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant, language } from '../../../core/database/columns';
import type { Offer } from '../../catalog';
import { customers } from '../../customers/accounts/account-tables';
import type { SavedCard } from '../payments-port';

/** The offer as it was when chosen, which still names the line once it is no longer sold. */
export type Item = Offer & { quantity: number };

/** An order whose outcome the subscription has yet to take in. */
export interface Attempt {
  reference: string;
  /** Whether the date came round or the shopper asked. Only the first kind is retried. */
  cause: 'date' | 'shopper';
  /** What the order left out, in the subscription's language. */
  notices: string[];
}

/** What the shopper was told that a period's order would cost. */
export interface Announcement {
  period: number;
  dueOn: string;
  percent: number;
  /** Every item at its full quantity, also those that were short on the day. */
  lines: (Pick<Item, 'variantId' | 'quantity' | 'unitPrice' | 'regularPrice' | 'promotion'> & {
    total: number;
  })[];
  deliveryMethod: DeliveryMethod;
  deliveryFee: number;
  /** Where that fee was for. */
  emirate?: Emirate;
}

export const subscriptions = pgTable(
  'subscriptions',
  {
    id: identity(),
    customerId: integer()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
    /** A hash of the request that made it, which tells a repeat. */
    fingerprint: text().notNull(),
    /** Unused. An API of an earlier version, running beside this one, still reads it. */
    idempotencyKey: text(),
    status: text().$type<SubscriptionStatus>().notNull(),
    items: jsonb().$type<Item[]>().notNull(),
    /** Null for the account's holder. */
    recipient: jsonb().$type<{ firstName: string; lastName: string; phoneNumber: string }>(),
    deliveryMethod: text().$type<DeliveryMethod>().notNull(),
    address: jsonb().$type<Address>(),

    language: language(),
    intervalMonths: integer().notNull(),
    /** Kept apart from `dueOn`, so that a short month does not move later dates. */
    dayOfMonth: integer().notNull(),
    /** The period that is next to be ordered, and its day. */
    period: integer().notNull().default(0),
    dueOn: date().notNull(),
    remindedOf: date(),
    announced: jsonb().$type<Announcement>(),
    attempt: jsonb().$type<Attempt>(),

    provider: integer().notNull(),
    card: jsonb().$type<SavedCard>(),
    /** The provider's page that may have saved a newer card. */
    cardPageId: text(),
    /** This period's failed charges, why the last one failed, and the day of the next. */
    failures: integer().notNull().default(0),
    failure: text().$type<'declined' | 'unauthenticated' | 'cash_limit' | 'no_delivery'>(),
    retryOn: date(),

    createdAt: instant().notNull(),
  },
  (table) => [
    index('subscriptions_customer').on(table.customerId),
    index('subscriptions_due')
      .on(table.dueOn)
      .where(sql`${table.status} = 'active'`),
    index('subscriptions_waiting')
      .on(table.id)
      .where(sql`${table.attempt} is not null or ${table.cardPageId} is not null`),
  ],
);

/** When each began and ended. It names nobody, and so outlasts a deleted account. */
export const subscriptionSpans = pgTable('subscription_spans', {
  subscriptionId: integer().primaryKey(),
  startedOn: date().notNull(),
  endedOn: date(),
});

export type SubscriptionRow = typeof subscriptions.$inferSelect;
