import { boolean, index, integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../../../core/database/columns';

import type { CustomerLimit } from '../promotions/coupon-terms';

export interface CartLine {
  variantId: number;
  quantity: number;
  /** The offer that the shopper was last shown, so that a change to it can be named. */
  seen?: { unitPrice: number; buyOneGetOne: boolean };
}

/** What the cart's unpaid order has reserved. The cart itself may still count on it. */
export interface Hold {
  lines: CartLine[];
  couponCode: string | null;
  batches?: { id: number; quantity: number }[];
}

/** Checkout has found that the code is not for these contact details, of which `buyer` is a hash. */
export interface RefusedCode {
  code: string;
  limit: CustomerLimit;
  buyer: string;
}

export const carts = pgTable(
  'carts',
  {
    uuid: uuid().primaryKey(),
    customerId: integer(),
    /** A browser that is no longer signed in may know the uuid, so it takes the owner's token too. */
    ownerOnly: boolean().notNull().default(false),
    /** In the row itself, so that one lock covers the whole cart. */
    lines: jsonb().$type<CartLine[]>().notNull(),
    couponCode: text(),
    /** Kept until the cart is next read, which drops the code and says why. */
    refusedCode: jsonb().$type<RefusedCode>(),
    /** The free gift that the shopper was last shown, so that its loss can be named. */
    giftVariantId: integer(),
    hold: jsonb().$type<Hold>(),
    /** The order that waits for payment, or the one that closed the cart. */
    orderReference: text(),
    closedAt: instant(),
    updatedAt: instant().notNull(),
  },
  (table) => [index('carts_customer').on(table.customerId)],
);

export type CartRow = typeof carts.$inferSelect;
