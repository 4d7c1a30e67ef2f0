import * as z from 'zod/mini';
import { idParams } from '../backoffice/fields';
import { defineEndpoint } from '../common/endpoint';
import { MAX_ID } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery, wholeNumber } from '../common/paging';
import { someOf, urlField } from './fields';
import { EVENT_TYPES, type EventType } from './webhook-events';

export const DELIVERY_STATES = ['pending', 'delivered', 'failed'] as const;
export const DELIVERY_LOG_DAYS = 30;

const events = someOf(Object.keys(EVENT_TYPES) as EventType[], 'Choose at least one event');

const webhookSchema = z.object({
  id: z.number(),
  url: z.string(),
  events: z.array(z.string()),
  /** Its events are kept, and sent when it is resumed. */
  paused: z.boolean(),
  created_at: z.string(),
  /** Counts of its deliveries. `retrying` are the pending ones that have failed before. */
  pending: z.number(),
  retrying: z.number(),
  failed: z.number(),
});

const deliverySchema = z.object({
  id: z.number(),
  /** The `webhook-id` header, which is the same on every try. */
  message_id: z.string(),
  type: z.string(),
  body: z.string(),
  state: openEnum(DELIVERY_STATES),
  created_at: z.string(),
  tries: z.number(),
  last_tried_at: z.nullable(z.string()),
  next_try_at: z.nullable(z.string()),
  /** Of the last try: the receiver's status, if it answered, and why the try failed, if it did. */
  response_status: z.nullable(z.number()),
  failure: z.nullable(z.string()),
});

export type Webhook = z.infer<typeof webhookSchema>;
export type WebhookDelivery = z.infer<typeof deliverySchema>;

export const createWebhook = defineEndpoint({
  method: 'POST',
  path: '/api/operator/webhooks',
  summary: 'Send events to an address. Only this answer shows the secret that signs them',
  access: 'operator',
  body: z.strictObject({ url: urlField, events }),
  response: z.object({ data: z.extend(webhookSchema, { secret: z.string() }) }),
});

export const listWebhooks = defineEndpoint({
  method: 'GET',
  path: '/api/operator/webhooks',
  summary: 'The webhooks, without their secrets',
  access: 'operator',
  response: z.object({ data: z.array(webhookSchema) }),
});

export const getWebhook = defineEndpoint({
  method: 'GET',
  path: '/api/operator/webhooks/:id',
  summary: 'One webhook, without its secret',
  access: 'operator',
  params: idParams,
  response: z.object({ data: webhookSchema }),
});

export const updateWebhook = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/webhooks/:id',
  summary: "Change a webhook's address or events, or pause it",
  access: 'operator',
  params: idParams,
  body: z.strictObject({
    url: z.optional(urlField),
    events: z.optional(events),
    paused: z.optional(z.boolean()),
  }),
  response: z.object({ data: webhookSchema }),
});

export const deleteWebhook = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/webhooks/:id',
  summary: 'Delete a webhook, with its log and whatever it has yet to send',
  access: 'operator',
  params: idParams,
  response: z.object({}),
});

export const pingWebhook = defineEndpoint({
  method: 'POST',
  path: '/api/operator/webhooks/:id/ping',
  summary: 'Send a webhook an event of the type ping',
  access: 'operator',
  params: idParams,
  response: z.object({}),
});

export const listDeliveries = defineEndpoint({
  method: 'GET',
  path: '/api/operator/webhooks/:id/deliveries',
  summary: "A webhook's delivery log, newest first",
  access: 'operator',
  params: idParams,
  query: z.object({ ...pagingQuery, state: z.optional(z.enum(DELIVERY_STATES)) }),
  response: z.object({ data: z.array(deliverySchema), meta: pageMetaSchema }),
});

export const resendDelivery = defineEndpoint({
  method: 'POST',
  path: '/api/operator/webhooks/:id/deliveries/:delivery/resend',
  summary: 'Send one delivery again now',
  access: 'operator',
  params: z.extend(idParams, { delivery: wholeNumber(1, MAX_ID) }),
  response: z.object({ data: deliverySchema }),
});

export const resendFailedDeliveries = defineEndpoint({
  method: 'POST',
  path: '/api/operator/webhooks/:id/resend',
  summary: 'Send again now every delivery whose last try failed',
  access: 'operator',
  params: idParams,
  response: z.object({ data: z.object({ resent: z.number() }) }),
});
