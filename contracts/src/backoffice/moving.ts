import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { HISTORY_KINDS, historyExportPath, IMPORT_KINDS } from './import-kinds';

const figures = z.object({
  count: z.number(),
  /** Of orders. */
  total: z.optional(moneySchema),
});

const lastCheckSchema = z.object({
  /** Each kind of file that has been imported. A later export takes the place of the one that it repeats. */
  kinds: z.array(
    z.object({
      kind: openEnum(IMPORT_KINDS),
      file_names: z.array(z.string()),
      imported_at: z.string(),
      /** What the files hold, with the records that were skipped. */
      in_files: figures,
      skipped: z.number(),
      /** Absent for stock and translations, which add nothing of their own. */
      in_shop: z.optional(figures),
    }),
  ),
  /** Old addresses that end at no page: the first of them, and how many were found. */
  dead_ends: z.object({
    data: z.array(z.object({ address: z.string(), reason: z.string() })),
    total: z.number(),
  }),
});

export type LastCheck = z.infer<typeof lastCheckSchema>;

export const getLastCheck = defineEndpoint({
  method: 'GET',
  path: '/api/operator/imports/last-check',
  summary:
    "The imported files' counts and totals beside the shop's, and old addresses that lead nowhere",
  access: 'operator',
  response: z.object({ data: lastCheckSchema }),
});

export const exportHistory = {
  method: 'GET',
  path: historyExportPath(':kind'),
  summary: 'Customers, orders, codes or reviews as CSV, in the columns of Shopify and Judge.me',
  access: 'operator',
  params: z.object({ kind: z.enum(HISTORY_KINDS) }),
  produces: 'text/csv; charset=utf-8',
} as const;
