import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';

export const MAX_IMPORT_MEGABYTES = 50;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1024 * 1024;

const flag = z.optional(z.stringbool('Must be true or false'));

/** The request's body is the file itself. The answer is an `ImportReport`. */
export const importCatalogue = {
  method: 'POST',
  path: '/api/operator/imports',
  summary: 'Create and update products from a catalogue file, all or nothing',
  access: 'operator',
  query: z.object({ dry_run: flag, prices_exclude_vat: flag, no_images: flag }),
  consumes: 'application/octet-stream',
  produces: 'application/json',
} as const;

export const importReportSchema = z.object({
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  /** Of the products counted above. */
  variants: z.number(),
  /** `record` is the row number that a spreadsheet shows. */
  skipped: z.array(z.object({ record: z.number(), reason: z.string() })),
  warnings: z.array(z.string()),
  /** Pictures that are now being copied in the background. */
  images_queued: z.number(),
});

export type ImportOptions = z.output<typeof importCatalogue.query>;
export type ImportReport = z.infer<typeof importReportSchema>;

export const getImageCopies = defineEndpoint({
  method: 'GET',
  path: '/api/operator/imports/images',
  summary: 'How the copying of imported pictures stands, with the first 100 failures',
  access: 'operator',
  response: z.object({
    waiting: z.number(),
    copied: z.number(),
    failed: z.number(),
    failures: z.array(z.object({ product: z.string(), url: z.string(), reason: z.string() })),
  }),
});
