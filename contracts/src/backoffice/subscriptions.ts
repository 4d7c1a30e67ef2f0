import * as z from 'zod/mini';
import { skipSubscription, subscriptionSchema } from '../cart-checkout/subscription';
import { SUBSCRIPTION_STATUSES } from '../cart-checkout/vocabulary';
import { defineEndpoint } from '../common/endpoint';
import { MAX_ID, textField } from '../common/fields';
import { pageMetaSchema, pagingQuery, wholeNumber } from '../common/paging';
import { idParams } from './fields';

const staffShape = {
  /** Whose it is. The orders may go to someone else. */
  account: z.object({
    id: z.number(),
    email: z.string(),
    first_name: z.string(),
    last_name: z.string(),
  }),
  /** Why its last renewal failed, until that is made good. `retry_on` is null once it has paused. */
  failure: z.nullable(
    z.object({ reason: z.string(), count: z.number(), retry_on: z.nullable(z.string()) }),
  ),
};

const summarySchema = z.extend(
  z.pick(subscriptionSchema, {
    id: true,
    status: true,
    interval_months: true,
    next_order_on: true,
  }),
  { ...staffShape, items: z.array(z.object({ name: z.string(), quantity: z.number() })) },
);

const managedSchema = z.extend(subscriptionSchema, staffShape);

export type SubscriptionSummary = z.infer<typeof summarySchema>;
export type ManagedSubscription = z.infer<typeof managedSchema>;

export const SUBSCRIPTION_VIEWS = [...SUBSCRIPTION_STATUSES, 'failing'] as const;

export const listAllSubscriptions = defineEndpoint({
  method: 'GET',
  path: '/api/operator/subscriptions',
  summary:
    'Subscriptions, newest first. `q` is a number, a product, or part of a name, an e-mail address or a phone',
  access: 'operator',
  query: z.object({
    ...pagingQuery,
    /** `failing` has those with a `failure`. */
    status: z.optional(z.enum(SUBSCRIPTION_VIEWS)),
    customer_id: z.optional(wholeNumber(1, MAX_ID)),
    q: z.optional(textField(254)),
  }),
  response: z.object({ data: z.array(summarySchema), meta: pageMetaSchema }),
});

export const getAnySubscription = defineEndpoint({
  method: 'GET',
  path: '/api/operator/subscriptions/:id',
  summary: 'One subscription, with its past orders',
  access: 'operator',
  params: idParams,
  response: z.object({ data: managedSchema }),
});

const onRequest = {
  method: 'POST',
  access: 'operator',
  params: idParams,
  response: z.object({
    data: managedSchema,
    /** True when the call did nothing, because the date had moved or it had been done already. */
    is_stale: z.boolean(),
  }),
} as const;

export const skipAnySubscription = defineEndpoint({
  ...onRequest,
  path: '/api/operator/subscriptions/:id/skip',
  summary: "Leave out a subscription's next order, and tell the shopper",
  body: skipSubscription.body,
});

export const pauseAnySubscription = defineEndpoint({
  ...onRequest,
  path: '/api/operator/subscriptions/:id/pause',
  summary: 'Pause a subscription, and tell the shopper',
});

export const resumeAnySubscription = defineEndpoint({
  ...onRequest,
  path: '/api/operator/subscriptions/:id/resume',
  summary: 'Resume a subscription, and tell the shopper',
});

export const cancelAnySubscription = defineEndpoint({
  ...onRequest,
  path: '/api/operator/subscriptions/:id/cancel',
  summary: 'Cancel a subscription, and tell the shopper',
});
