import type { PaidBack } from '@afiya/contracts/backoffice/orders';
import type { Address } from '@afiya/contracts/cart-checkout/address';
import type {
  DeliveryMethod,
  OrderStatus,
  PaymentStatus,
  ReturnStatus,
} from '@afiya/contracts/cart-checkout/vocabulary';
import type { TrafficSource } from '@afiya/contracts/shell/traffic-source';
import { desc, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  text,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import { identity, instant, language } from '../../../core/database/columns';
import type { Line, LinePrice } from '../../../core/money/priced-line';
import type { Labels, Offer } from '../../catalog';
import { mailboxOf } from './mailbox';
import type { CancelReason } from './order-transitions';

/** The units of a line that are from one batch. Those in none are undated. */
export interface LineBatch {
  id: number;
  quantity: number;
  restocked?: number;
  writtenOff?: number;
  /** Those that left the shop, less any that are known to be back on its shelves. */
  sent?: number;
}

/** What has been done for an order about one recalled batch. */
export interface RecallCase {
  batchId: number;
  emailedAt?: string;
  /** Set when staff settle it by hand. Refunds and returns speak for themselves. */
  settledAt?: string;
}

/** The order's own copy of a line, which no later change to the catalogue touches. */
export interface OrderLine
  extends
    Labels,
    Line,
    LinePrice,
    Pick<Offer, 'regularPrice' | 'promotion' | 'freeUnitsPromotion'> {
  /** Unique within the order. An order from before lines had one numbers them from 1. */
  id?: number;
  /** The units that came out of a counted stock. With 0, none go back while they are in the shop. */
  stockTaken: number;
  batches?: LineBatch[];
  /** What refunds and returns have taken out of the order. `unitsOf` gives the whole account. */
  restocked?: number;
  writtenOff?: number;
  /** All its units were refunded before the order left. */
  wasLeftOut?: boolean;
  /** The units that corrections have charged for and what they cost, oldest first. */
  additions?: { units: number; total: number }[];
}

/** A refund or a capture that the provider has not made. */
export interface PaymentProblem {
  step: 'refund' | 'capture';
  /** In the provider's words, where it gave any. */
  reason: string;
  since: string;
  /** Tries in a row that got no answer or a fault. */
  failures: number;
  /** The provider has said no, so it is not asked again until staff say so. */
  isRefused: boolean;
  needsStaff: boolean;
}

export interface RefundedLine {
  variantId: number;
  quantity: number;
}

export interface TimelineEntry {
  status: OrderStatus;
  at: string;
  /** These two are for staff alone. */
  by?: string;
  detail?: string;
}

/** What happened to an order, besides its statuses and refunds. */
export interface Activity {
  at: string;
  by: string;
  kind: 'status' | 'correction' | 'payment' | 'return' | 'note' | 'batch';
  title: string;
  detail: string;
}

/** A further payment, for what a correction added to an order that was paid already. */
export interface TopUp {
  /** From 2, since the order's own payment is the first. */
  id: number;
  amount: number;
  provider: number;
  state: 'pending' | 'paid' | 'lapsed';
  at: string;
  paymentId?: string;
  url?: string;
}

/** What an imported order has that no column holds. */
export interface PastDetails {
  fingerprint: string;
  /** In the old shop's words. */
  paidWith: string;
  status: string;
  /** Where it went, if that is in no emirate. */
  address: string;
}

export interface ReturnCase {
  id: number;
  status: ReturnStatus;
  requestedAt: string;
  lines: RefundedLine[];
  reason: string;
  reply: string;
  refunded?: number;
  replacement?: string;
}

const fils = () => bigint({ mode: 'number' }).notNull();

/** What staff search by, in the very words of its index. No word of a search spans a space. */
export const searchedText = (
  order: Record<'reference' | 'email' | 'firstName' | 'lastName', SQLWrapper>,
): SQL =>
  sql`(${order.reference} || ' ' || ${order.email} || ' ' || ${order.firstName} || ' ' || ${order.lastName})`;

/** In kB. Every search reads the entries that wait to be merged, so they are kept few. */
const TRIGRAM_OPTIONS = { gin_pending_list_limit: 256 };

export const orders = pgTable(
  'orders',
  {
    id: identity(),
    reference: text().notNull().unique(),
    /** Opens the order from its e-mails. Kept as it is, since later ones link with it. */
    token: text().notNull(),
    /** Opens it too, and is the one that browsers are given, so that it can be ended alone. */
    browserToken: text()
      .notNull()
      .default(sql`gen_random_uuid()::text`),
    cartUuid: uuid(),
    /** A hash of what was asked for, which tells a repeated request from a changed one. */
    fingerprint: text().notNull(),
    status: text().$type<OrderStatus>().notNull(),
    timeline: jsonb().$type<TimelineEntry[]>().notNull(),
    activity: jsonb().$type<Activity[]>().notNull().default([]),
    cancelReason: text().$type<CancelReason>(),

    /** These three are set on an order that was imported from an earlier shop. It is history, and moves nothing. */
    formerNumber: text(),
    past: jsonb().$type<PastDetails>(),
    importedBy: uuid(),

    subscriptionId: integer(),
    /** Which of its subscription's periods it is for. The first is 0. */
    subscriptionPeriod: integer(),
    /** The tags of the link that brought the shopper. */
    source: jsonb().$type<TrafficSource>(),

    customerId: integer(),
    firstName: text().notNull(),
    lastName: text().notNull(),
    email: text().notNull(),
    phoneNumber: text().notNull(),
    /** Of its e-mails and its provider's page. */
    language: language(),
    deliveryMethod: text().$type<DeliveryMethod>().notNull(),
    address: jsonb().$type<Address>(),
    promisedBy: instant().notNull(),
    /** The first day of a standard delivery. */
    promisedFrom: instant(),
    note: text().notNull().default(''),
    courier: text().notNull().default(''),
    trackingNumber: text().notNull().default(''),
    trackingUrl: text(),
    /** When a delivery last failed. */
    failedAt: instant(),
    returns: jsonb().$type<ReturnCase[]>().notNull().default([]),
    hasOpenReturn: boolean().notNull().default(false),

    lines: jsonb().$type<OrderLine[]>().notNull(),
    /** Those of its lines, for the index. `saveOrder` keeps it. */
    batchIds: integer().array().notNull().default([]),
    recalls: jsonb().$type<RecallCase[]>().notNull().default([]),
    /** Set by a correction, so that a removed line's id is never given to another. */
    lastLineId: integer().notNull().default(0),
    couponCode: text(),
    subtotal: fils(),
    discount: fils(),
    deliveryFee: fils(),
    /** The part of the delivery fee that is for paying in cash. */
    cashFee: fils().default(0),
    /** The delivery fee that its code waived. Null unless the code gives free delivery. */
    waivedFee: bigint({ mode: 'number' }),
    total: fils(),
    vat: fils(),

    provider: integer().notNull(),
    paymentStatus: text().$type<PaymentStatus>().notNull(),
    /** The provider's id for the payment. */
    paymentId: text(),
    paymentUrl: text(),
    /** `due` while the money is only authorised. `manual` once staff have collected it another way. */
    capture: text().$type<'due' | 'manual'>(),
    paymentProblem: jsonb().$type<PaymentProblem>(),
    /** Charged to a saved card, with no shopper present. */
    offSession: boolean().notNull().default(false),
    /** What has gone back of the total. It leaves out refunds on their way, and those of a correction. */
    refunded: fils().default(0),
    /** What the order's own payment was for, once a correction has changed the total. */
    charged: bigint({ mode: 'number' }),
    /** What a correction has added to a paid order, and is still to pay. */
    balance: fils().default(0),
    balanceBy: text().$type<'cash' | 'link'>().notNull().default('cash'),
    topUps: jsonb().$type<TopUp[]>().notNull().default([]),
    /** An order that is paid through a link waits until then, however many pages lapse. */
    payBy: instant(),
    /** What a courier took at the door. It owes this until a remittance names the order. */
    cashWithCourier: fils().default(0),
    remittanceId: integer(),
    /** When to ask the provider again. Null once nothing more is expected. */
    reconcileAt: instant(),
    /** Until then, one process is moving this order's money and no other may. */
    settlingUntil: instant(),

    /** Its owner has deleted their account, so the personal details go once it is finished. */
    awaitsErasure: boolean().notNull().default(false),
    /** A keyed hash of where a cash order was placed from, kept for a day. */
    networkHash: text(),
    purchaseAnnounced: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    placedAt: instant(),
  },
  (table) => [
    index('orders_customer').on(table.customerId, table.id),
    index('orders_email').on(table.email),
    index('orders_mailbox').on(sql`(${mailboxOf(table.email)})`),
    index('orders_phone_number').on(table.phoneNumber),
    index('orders_search')
      .using('gin', sql`${searchedText(table)} gin_trgm_ops`)
      .with(TRIGRAM_OPTIONS),
    index('orders_phone').using('gin', table.phoneNumber.op('gin_trgm_ops')).with(TRIGRAM_OPTIONS),
    index('orders_cart').on(table.cartUuid),
    index('orders_status').on(table.status, table.createdAt, table.id),
    index('orders_newest').on(table.createdAt, table.id),
    uniqueIndex('orders_former_number')
      .on(table.formerNumber)
      .where(sql`${table.formerNumber} is not null`),
    index('orders_imported_by')
      .on(table.importedBy)
      .where(sql`${table.importedBy} is not null`),
    index('orders_reconcile')
      .on(table.reconcileAt)
      .where(sql`${table.reconcileAt} is not null`),
    index('orders_awaiting_erasure')
      .on(table.id)
      .where(sql`${table.awaitsErasure}`),
    index('orders_payment_problem')
      .on(table.id)
      .where(sql`${table.paymentProblem} is not null`),
    index('orders_network')
      .on(table.createdAt)
      .where(sql`${table.networkHash} is not null`),
    index('orders_failed')
      .on(table.failedAt)
      .where(sql`${table.failedAt} is not null`),
    index('orders_open_return')
      .on(table.id)
      .where(sql`${table.hasOpenReturn}`),
    index('orders_cash_owed')
      .on(table.id)
      .where(sql`${table.cashWithCourier} > 0 and ${table.remittanceId} is null`),
    index('orders_batches')
      .using('gin', table.batchIds)
      .where(sql`${table.batchIds} <> '{}'`),
    index('orders_tracking')
      .on(table.trackingNumber)
      .where(sql`${table.trackingNumber} <> ''`),
    uniqueIndex('orders_payment').on(table.provider, table.paymentId),
    uniqueIndex('orders_one_pending_per_cart')
      .on(table.cartUuid)
      .where(sql`${table.status} = 'pending_payment'`),
    uniqueIndex('orders_one_per_period')
      .on(table.subscriptionId, table.subscriptionPeriod)
      .where(sql`${table.status} <> 'cancelled' or ${table.placedAt} is not null`),
    check(
      'orders_total',
      sql`${table.total} = ${table.subtotal} - ${table.discount} + ${table.deliveryFee}`,
    ),
    check('orders_refunded', sql`${table.refunded} between 0 and ${table.total}`),
  ],
);

/**
 * The sum of `change` is the number of orders of each kind. A trigger adds a row for each change,
 * since checkouts would queue for one that they all updated.
 */
export const orderCounts = pgTable('order_counts', {
  status: text().$type<OrderStatus>().notNull(),
  deliveryMethod: text().$type<DeliveryMethod>().notNull(),
  change: integer().notNull(),
});

export const refunds = pgTable(
  'refunds',
  {
    id: identity(),
    orderId: integer()
      .notNull()
      .references(() => orders.id),
    /** Names the refund within its order, so that asking twice makes one. */
    key: text().notNull(),
    amount: fils(),
    reason: text().notNull(),
    /** What it is for. A refund of a plain amount names neither. */
    lines: jsonb().$type<RefundedLine[]>().notNull().default([]),
    delivery: boolean().notNull().default(false),
    creditNote: text(),
    createdAt: instant().notNull(),
    /** What the provider had returned before the last try: if that has grown, the try went through. */
    returnedBefore: bigint({ mode: 'number' }),
    /** The provider's id for it, where refunds finish some time after they are taken. */
    providerRefundId: text(),
    /** Why the provider would not make it. While this is set, it waits for staff. */
    refusal: text(),
    /** How many times the provider has refused it. */
    tries: integer().notNull().default(0),
    /** How staff gave the money back, when it did not go through the provider. */
    manualNote: text(),
    paidBackBy: text().$type<PaidBack['by']>(),
    /** Which payment it comes off, if not the order's own. */
    topUpId: integer(),
    /** Money that was paid beyond the total, as after a correction. It is no part of `refunded`. */
    isSurplus: boolean().notNull().default(false),
    by: text(),
    /** Another e-mail has told the shopper of it. */
    isAnnounced: boolean().notNull().default(false),
    /** Null until the money has gone back. */
    doneAt: instant(),
  },
  (table) => [unique('refunds_key').on(table.orderId, table.key)],
);

/** An imported order has a later id than orders that came after it. */
export const NEWEST_FIRST = [desc(orders.createdAt), desc(orders.id)];

export const batchIdsOf = (lines: OrderLine[]): number[] =>
  lines.flatMap(({ batches = [] }) => batches.map(({ id }) => id));

export type OrderRow = typeof orders.$inferSelect;
export type RefundRow = typeof refunds.$inferSelect;
