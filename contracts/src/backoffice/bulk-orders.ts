import * as z from 'zod/mini';
import { ORDER_STATUSES } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { courierField, MAX_SELECTED_ORDERS, orderFilter } from './orders';

const MOST_MOVED = 1000;

export const listOrderReferences = defineEndpoint({
  method: 'GET',
  path: '/api/operator/orders/references',
  summary: `The numbers of the first ${MAX_SELECTED_ORDERS} orders that match, and how many match`,
  access: 'operator',
  role: 'packer',
  scope: 'orders:read',
  query: z.object(orderFilter),
  response: z.object({ data: z.array(z.string()), total: z.number() }),
});

const outcomeSchema = z.object({
  reference: z.string(),
  ok: z.boolean(),
  /** Why it did not move. With `ok`, it had that status already. */
  message: z.optional(z.string()),
});

export type MoveOutcome = z.infer<typeof outcomeSchema>;

export const setOrderStatuses = defineEndpoint({
  method: 'POST',
  path: '/api/operator/orders/bulk-status',
  summary: 'Move many orders to one status. One that cannot move does not stop the rest',
  access: 'operator',
  role: 'packer',
  scope: 'orders:write',
  body: z.object({
    references: z
      .array(textField(100))
      .check(
        z.minLength(1, 'Choose at least one order'),
        z.maxLength(MOST_MOVED, `Choose at most ${MOST_MOVED} orders`),
      ),
    status: z.enum(ORDER_STATUSES),
    courier: z.optional(courierField),
  }),
  response: z.object({ data: z.array(outcomeSchema) }),
});

export const INVOICES_PATH = '/api/operator/orders/invoices.pdf';
export const MANIFEST_PATH = '/api/operator/orders/manifest.csv';
