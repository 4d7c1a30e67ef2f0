import { bigint, boolean, date, integer, text } from 'drizzle-orm/pg-core';

// Shared by the ledger's tables and their views. Amounts are fils, VAT included, and a credit note's are negative.

const fils = () => bigint({ mode: 'number' }).notNull();

const posting = () => ({
  /** The number of the invoice or credit note. */
  document: text().notNull(),
  orderReference: text().notNull(),
  /** Of issue, in Dubai. */
  day: date().notNull(),
  total: fils(),
  vat: fils(),
  /** What a code, a subscription or staff took off, with any delivery fee that was waived. */
  discount: fils(),
});

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Drizzle infers a table's type from these */
export const entryColumns = () => ({
  ...posting(),
  /** 1 on an order's first invoice, and -1 on the credit note that leaves nothing of it. */
  orders: integer().notNull(),
  /** Empty for a pickup. */
  emirate: text().notNull(),
  provider: integer().notNull(),
  /** A single-use code goes by its batch's name. */
  code: text().notNull(),
  channel: text({ enum: ['shop', 'subscription', 'renewal', 'staff'] }).notNull(),
  source: text().notNull(),
  medium: text().notNull(),
  campaign: text().notNull(),
  isReturning: boolean().notNull(),
});

export const lineColumns = () => ({
  ...posting(),
  position: integer().notNull(),
  isFee: boolean().notNull(),
  /** Null on a fee, and on a line that its order had lost before it was posted. */
  variantId: integer(),
  productId: integer(),
  /** These three are as they were sold. The category is the product's first. */
  name: text().notNull(),
  brand: text().notNull(),
  category: text().notNull(),
  units: integer().notNull(),
  isReduced: boolean().notNull(),
  /** Off the regular price. It is the promotion's doing if there is one, and otherwise a sale price's. */
  reduction: fils(),
  promotionId: integer(),
  promotionName: text().notNull(),
  /** The worth of the units that Buy 1 Get 1 made free. With no promotion, the offer was the variant's own. */
  freeWorth: fils(),
  isOnOffer: boolean().notNull(),
  offerId: integer(),
  offerName: text().notNull(),
  /** The worth of the one unit that was a gift. */
  giftWorth: fils(),
});
