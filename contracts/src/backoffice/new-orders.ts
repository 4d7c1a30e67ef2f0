import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';

export const countNewOrders = defineEndpoint({
  method: 'GET',
  path: '/api/operator/new-orders',
  summary: 'How many orders were placed after an instant, and still wait to be packed',
  access: 'operator',
  role: 'packer',
  /** The `now` of an earlier answer. Without it, nothing is new yet. */
  query: z.object({
    since: z.optional(
      z.iso
        .datetime('Must be an instant such as 2027-01-31T08:00:00Z')
        .check(z.regex(/^2/, 'Must be from the year 2000 on')),
    ),
  }),
  response: z.object({
    data: z.object({ now: z.string(), count: z.number(), latest_at: z.nullable(z.string()) }),
  }),
});
