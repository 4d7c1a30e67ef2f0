import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { MAX_ADDRESS_LENGTH } from '../shell/old-links';
import { idParams } from './fields';

const redirectSchema = z.object({ id: z.number(), from: z.string(), to: z.string() });

const listedSchema = z.extend(redirectSchema, {
  /** `broken`: it ends at no page. `unused`: a page has its address now. */
  state: z.enum(['working', 'broken', 'unused']),
});

export const listRedirects = defineEndpoint({
  method: 'GET',
  path: '/api/operator/redirects',
  summary: 'The merchant’s redirects, newest first',
  access: 'operator',
  query: z.object({ ...pagingQuery, q: z.optional(textField(200)) }),
  response: z.object({ data: z.array(listedSchema), meta: pageMetaSchema }),
});

export const saveRedirect = defineEndpoint({
  method: 'POST',
  path: '/api/operator/redirects',
  summary: 'Lead an address that has no page to another, with a 301',
  access: 'operator',
  body: z.object({
    from: textField(MAX_ADDRESS_LENGTH, 'Give the old address'),
    to: textField(MAX_ADDRESS_LENGTH, 'Give the address that it leads to'),
    /** Where the caller believes that it leads now, or empty for nowhere. Anything else is a 409. */
    replaces: z.optional(z.string()),
  }),
  response: z.object({ data: redirectSchema }),
});

export const deleteRedirect = defineEndpoint({
  method: 'DELETE',
  path: '/api/operator/redirects/:id',
  summary: 'Delete a redirect',
  access: 'operator',
  params: idParams,
  response: z.object({}),
});

export type ListedRedirect = z.infer<typeof listedSchema>;
