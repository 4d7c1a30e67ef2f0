import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';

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
