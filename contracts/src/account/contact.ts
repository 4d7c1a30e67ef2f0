import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { fieldMessage } from '../i18n/field-message';
import { emailField, messageSchema } from './fields';
import { CONTACT_SUBJECTS, MAX_MESSAGE_LENGTH } from './limits';

export const sendContactRequest = defineEndpoint({
  method: 'POST',
  path: '/api/contact',
  summary: 'Write to the merchant',
  access: 'public',
  body: z.object({
    name: textField(160, fieldMessage('Please enter your name')),
    email: emailField,
    phone_number: z.optional(textField(60)),
    subject: z.enum(CONTACT_SUBJECTS, fieldMessage('Please choose a subject')),
    order_reference: z.optional(textField(100)),
    message: textField(MAX_MESSAGE_LENGTH, fieldMessage('Please write your message')),
  }),
  response: messageSchema,
});

export const listContactRequests = defineEndpoint({
  method: 'GET',
  path: '/api/operator/contact-requests',
  summary: 'What shoppers have written, newest first',
  access: 'operator',
  query: z.object({ ...pagingQuery, view: z.optional(z.enum(['open', 'handled'])) }),
  response: z.object({
    data: z.array(
      z.object({
        id: z.number(),
        name: z.string(),
        email: z.string(),
        phone_number: z.string(),
        subject: z.string(),
        order_reference: z.string(),
        message: z.string(),
        created_at: z.string(),
        handled: z.boolean(),
      }),
    ),
    meta: pageMetaSchema,
  }),
});
