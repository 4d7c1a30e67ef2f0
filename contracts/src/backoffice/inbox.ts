import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { idParams } from './fields';

export const setRequestHandled = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/contact-requests/:id',
  summary: "Mark a shopper's message as dealt with, or open it again",
  access: 'operator',
  params: idParams,
  body: z.strictObject({ handled: z.boolean() }),
  response: z.object({}),
});
