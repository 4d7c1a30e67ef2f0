import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { openEnum } from '../common/open-enum';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { TRANSLATED_KINDS } from './limits';

const untranslatedSchema = z.object({
  kind: openEnum(TRANSLATED_KINDS),
  /** In English. */
  name: z.string(),
  /** The texts that have no Arabic, such as "name" and "description". */
  missing: z.array(z.string()),
  product_id: z.optional(z.number()),
});

export type Untranslated = z.infer<typeof untranslatedSchema>;

export const listUntranslated = defineEndpoint({
  method: 'GET',
  path: '/api/operator/translations/missing',
  summary: 'Whatever has a text with no Arabic. A dietary label counts as a tag',
  access: 'operator',
  scope: 'products:read',
  query: z.object({ ...pagingQuery, kind: z.optional(z.enum(TRANSLATED_KINDS)) }),
  response: z.object({
    data: z.array(untranslatedSchema),
    meta: pageMetaSchema,
    /** By kind, whichever was asked for. */
    counts: z.record(z.string(), z.number()),
  }),
});

export const exportTranslations = {
  method: 'GET',
  path: '/api/operator/translations/export',
  summary: "The merchant's texts beside their Arabic, as a CSV that an import reads back",
  access: 'operator',
  scope: 'products:read',
  query: z.object({ only_missing: z.optional(z.stringbool('Must be true or false')) }),
  produces: 'text/csv; charset=utf-8',
} as const;
