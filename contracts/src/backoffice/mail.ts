import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { idParams } from './fields';

export const listMail = defineEndpoint({
  method: 'GET',
  path: '/api/operator/mail',
  summary: 'The newest 200 messages of the outbox, newest first. Sandbox only',
  access: 'operator',
  query: z.object({ to: z.optional(z.string()) }),
  response: z.object({
    data: z.array(
      z.object({ to: z.string(), subject: z.string(), text: z.string(), html: z.string() }),
    ),
  }),
});

const unsentSchema = z.object({
  id: z.number(),
  to: z.string(),
  subject: z.string(),
  created_at: z.string(),
  /** Why the last try failed. Null while the message only waits for a mail server. */
  failure: z.nullable(z.string()),
  tries: z.number(),
  /** Somebody has asked for another try, which has not ended yet. */
  retrying: z.boolean(),
});

export type UnsentMail = z.infer<typeof unsentSchema>;

export const listUnsentMail = defineEndpoint({
  method: 'GET',
  path: '/api/operator/mail/unsent',
  summary: 'Messages that have failed or wait for a mail server, newest first, without their text',
  access: 'operator',
  query: z.object(pagingQuery),
  response: z.object({
    data: z.array(unsentSchema),
    meta: pageMetaSchema,
    has_mail_server: z.boolean(),
  }),
});

export const retryMail = defineEndpoint({
  method: 'POST',
  path: '/api/operator/mail/:id/retry',
  summary: 'Try an unsent message again now',
  access: 'operator',
  params: idParams,
  response: z.object({}),
});

export const discardMail = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/mail/:id',
  summary: 'Give up on an unsent message',
  access: 'operator',
  params: idParams,
  response: z.object({}),
});
