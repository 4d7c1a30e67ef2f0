import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { batchSchema } from './batches';
import { managedOrderSchema } from './orders';
import { salesSchema } from './sales';

/** The first few of a list, and how long all of it is. */
const firstOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.object({ data: z.array(item), total: z.number() });

const todaySchema = z.object({
  /** By the shop's clock. */
  now: z.string(),
  /** Placed or packed: express first, then by deadline. */
  to_send: firstOf(managedOrderSchema),
  pickups: firstOf(managedOrderSchema),
  /** Orders with a refund or a capture that needs a person. */
  payment_problems: z.optional(firstOf(managedOrderSchema)),
  /** Unsent orders whose batch is recalled or too old. */
  held_orders: z.optional(firstOf(managedOrderSchema)),
  /** Batches that will not sell out in time, the first to expire first. */
  expiring: z.optional(z.extend(firstOf(batchSchema), { value: moneySchema })),
  /** Batches that are too old to sell, and still have units to write off. */
  too_old_batches: z.optional(z.number()),
  /** Those of the last half year that have orders left to settle. */
  open_recalls: z.optional(
    z.array(
      z.object({
        batch_id: z.number(),
        code: z.string(),
        name: z.string(),
        unsettled: z.number(),
        is_announced: z.boolean(),
      }),
    ),
  ),
  /** Providers that answer the shop's keys with 401 or 403. */
  refused_keys: z.optional(
    z.array(
      z.object({
        name: z.string(),
        status: z.number(),
        reason: z.string(),
        advice: z.string(),
        at: z.string(),
      }),
    ),
  ),
  /** Three or more unpaid cash orders within a day from one source. */
  cash_rushes: z.optional(
    z.array(
      z.object({
        source: openEnum(['email', 'phone', 'network']),
        references: z.array(z.string()),
        total: moneySchema,
      }),
    ),
  ),
  low_stock: firstOf(
    z.object({
      product_id: z.number(),
      variant_id: z.number(),
      name: z.string(),
      value: z.string(),
      stock: z.number(),
    }),
  ),
  failed_renewals: firstOf(
    z.object({
      id: z.number(),
      name: z.string(),
      email: z.string(),
      reason: z.string(),
      failures: z.number(),
      /** Null once the subscription has paused. */
      retry_on: z.nullable(z.string()),
    }),
  ),
  /** The last 30 days. */
  sales: salesSchema,
  on_the_way: z.number(),
  failed_deliveries: z.optional(z.number()),
  open_returns: z.optional(z.number()),
  open_messages: z.number(),
  failed_mail: z.number(),
  needed_to_go_live: z.number(),
  /** In the order that they are best taken. Empty once the shop is no longer new. */
  first_steps: z.optional(
    z.array(
      z.object({
        id: openEnum(['import', 'brand', 'delivery', 'payments', 'order']),
        done: z.boolean(),
      }),
    ),
  ),
});

export type Today = z.infer<typeof todaySchema>;

export const getToday = defineEndpoint({
  method: 'GET',
  path: '/api/operator/today',
  summary:
    'What needs doing in the shop now. For a packer, all but the orders to handle is empty or zero',
  access: 'operator',
  role: 'packer',
  response: todaySchema,
});

const gapSchema = z.object({
  /** The key of the setting that closes it, or else a word such as `smtp`. */
  id: z.string(),
  title: z.string(),
  advice: z.string(),
  /** False for what a shop may choose to do without. */
  required: z.boolean(),
});

export type GoingLiveGap = z.infer<typeof gapSchema>;

export const getGoingLive = defineEndpoint({
  method: 'GET',
  path: '/api/operator/going-live',
  summary: 'What the shop still needs before it sells for real',
  access: 'operator',
  response: z.object({ data: z.array(gapSchema) }),
});
