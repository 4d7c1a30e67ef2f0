import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { idParams } from './fields';

export const MAILING_LIST_EXPORT = '/api/operator/mailing-list/export';

const contactSchema = z.object({
  id: z.number(),
  email: z.string(),
  subscribed: z.boolean(),
  language: z.string(),
  /** When and where they last agreed or withdrew. */
  changed_at: z.string(),
  source: z.string(),
});

const detailSchema = z.extend(contactSchema, {
  /** Newest first. `asked` is an agreement that the mailbox had yet to confirm. */
  history: z.array(
    z.object({
      action: openEnum(['agreed', 'withdrew', 'asked']),
      at: z.string(),
      source: z.string(),
      wording: z.string(),
      language: z.string(),
      /** The address that it was about, which an account may have changed since. */
      email: z.string(),
      /** Whoever did it was known to read that mailbox. */
      confirmed: z.boolean(),
    }),
  ),
});

export type MailingContact = z.infer<typeof contactSchema>;
export type MailingContactDetail = z.infer<typeof detailSchema>;

export const listMailingContacts = defineEndpoint({
  method: 'GET',
  path: '/api/operator/mailing-list',
  summary: 'Who has agreed to marketing e-mail or withdrawn, latest first',
  access: 'operator',
  scope: 'marketing:read',
  query: z.object({
    ...pagingQuery,
    q: z.optional(textField(200)),
    view: z.optional(z.enum(['subscribed', 'unsubscribed'])),
  }),
  response: z.object({ data: z.array(contactSchema), meta: pageMetaSchema }),
});

export const getMailingContact = defineEndpoint({
  method: 'GET',
  path: '/api/operator/mailing-list/:id',
  summary: 'One address, with each agreement and withdrawal',
  access: 'operator',
  scope: 'marketing:read',
  params: idParams,
  response: z.object({ data: detailSchema }),
});

export const unsubscribeMailingContact = defineEndpoint({
  method: 'POST',
  path: '/api/operator/mailing-list/:id/unsubscribe',
  summary: 'Unsubscribe an address, at its request. Only its owner can subscribe it again',
  access: 'operator',
  scope: 'marketing:write',
  params: idParams,
  response: z.object({ data: detailSchema }),
});
