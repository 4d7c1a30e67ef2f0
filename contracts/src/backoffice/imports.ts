import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { textField } from '../common/fields';
import { moneySchema } from '../common/money';
import { openEnum } from '../common/open-enum';
import { IMPORT_KINDS } from './import-kinds';

export const MAX_CHANGES_LISTED = 200;
export const MAX_IMPORT_MEGABYTES = 200;
export const MAX_IMPORT_BYTES = MAX_IMPORT_MEGABYTES * 1024 * 1024;

const flag = z.optional(z.stringbool('Must be true or false'));
const choices = { prices_exclude_vat: flag, follow_tax_columns: flag, no_images: flag };

/** The request's body is the file itself. The answer is an `ImportReport`. */
export const importCatalogue = {
  method: 'POST',
  path: '/api/operator/imports',
  summary:
    'Import one file of products, stock, translations, redirects, customers, orders, codes or reviews, all or nothing',
  access: 'operator',
  scope: 'products:write',
  query: z.object({ dry_run: flag, ...choices }),
  consumes: 'application/octet-stream',
  produces: 'application/json',
} as const;

const changeOf = <Value extends z.ZodMiniType>(value: Value) =>
  z.object({
    record: z.number(),
    product: z.string(),
    variant: z.string(),
    sku: z.string(),
    from: value,
    to: value,
  });

const priceChangeSchema = changeOf(
  z.object({ shelf_price: moneySchema, reduced_price: z.nullable(moneySchema) }),
);
/** Null is a stock that is not counted. */
const stockChangeSchema = changeOf(z.nullable(z.number()));

/** Of stored variants, largest first: prices by their ratio, stock by its units. */
const changesSchema = z.object({
  prices: z.object({ total: z.number(), largest: z.array(priceChangeSchema) }),
  stock: z.object({ total: z.number(), largest: z.array(stockChangeSchema) }),
});

export type PriceChange = z.infer<typeof priceChangeSchema>;
export type StockChange = z.infer<typeof stockChangeSchema>;
export type ImportChanges = z.infer<typeof changesSchema>;

export const importReportSchema = z.object({
  /** What the file holds. For customers, orders, codes and reviews, the next three count those, and otherwise products. */
  kind: z.optional(openEnum(IMPORT_KINDS)),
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
  /** In words, such as "WooCommerce's product CSV". */
  format: z._default(z.string(), ''),
  /** Headers, as the file spells them, of the columns that hold something and were not read. */
  ignored_columns: z._default(z.array(z.string()), []),
  changes: z.optional(changesSchema),
  /** Another shop's tax columns: how many products' rates depend on following them, and whether they are followed. */
  tax_columns: z.optional(z.object({ products: z.number(), followed: z.boolean() })),
  /** Brands, categories, tags, and the shop's name and address, if the file has Arabic for any. */
  other_translations: z.optional(z.object({ updated: z.number(), unchanged: z.number() })),
  /** For a file of orders: the numbers of those that the old shop had not sent. */
  unfulfilled: z.optional(z.array(z.string())),
  /** For a file of redirects. */
  redirects: z.optional(
    z.object({ created: z.number(), updated: z.number(), unchanged: z.number() }),
  ),
});

export type ImportOptions = z.output<typeof importCatalogue.query>;
export type ImportReport = z.infer<typeof importReportSchema>;

/**
 * `reading` and `checking` lead to `ready`, which is the preview. Applying it goes through
 * `staging` and `publishing` to `done`. After `failed` the catalogue is as it was.
 */
export const IMPORT_STATUSES = [
  'reading',
  'checking',
  'ready',
  'staging',
  'publishing',
  'done',
  'failed',
] as const;

export const importRunSchema = z.object({
  id: z.string(),
  file_name: z.string(),
  status: z.enum(IMPORT_STATUSES),
  /** How far the present status has come, from 0 to 100. */
  percent: z.number(),
  /** When `ready`, what would happen. When `done`, what did. */
  report: z.nullable(importReportSchema),
  /** When `failed`, why, in words for the merchant. */
  failure: z.nullable(z.object({ code: z.string(), message: z.string() })),
});

export type ImportRun = z.infer<typeof importRunSchema>;
export type ImportStatus = ImportRun['status'];

/** Whether it is worth asking again. */
export const isImportBusy = ({ status }: ImportRun): boolean =>
  !['ready', 'done', 'failed'].includes(status);

export const importRunAnswer = z.object({ data: importRunSchema });

/** The request's body is the file itself. The answer, once it has arrived, is `importRunAnswer`. */
export const uploadImport = {
  method: 'POST',
  path: '/api/operator/imports/runs',
  summary: 'Start on a catalogue file in the background: a preview, unless `apply` is set',
  access: 'operator',
  scope: 'products:write',
  query: z.object({ file_name: z.optional(textField(255)), apply: flag, ...choices }),
  consumes: 'application/octet-stream',
  produces: 'application/json',
} as const;

/** The request's body is the file itself. The answer is `importKindAnswer`. */
export const identifyImport = {
  method: 'POST',
  path: '/api/operator/imports/check',
  summary: 'What kind of file this is, by its header. It changes nothing',
  access: 'operator',
  scope: 'products:write',
  isQuery: true,
  consumes: 'application/octet-stream',
  produces: 'application/json',
} as const;

/** Null for a file that the shop cannot read. */
export const importKindAnswer = z.object({ kind: z.nullable(openEnum(IMPORT_KINDS)) });

const runParams = z.object({ id: z.uuid() });

export const getImportRun = defineEndpoint({
  method: 'GET',
  path: '/api/operator/imports/runs/:id',
  summary: "An import's progress, and then its preview or its result. Kept for a day",
  access: 'operator',
  scope: 'products:write',
  params: runParams,
  response: importRunAnswer,
});

export const reviseImportRun = defineEndpoint({
  method: 'PATCH',
  path: '/api/operator/imports/runs/:id',
  summary:
    "Preview an import again in the background, following or ignoring the file's tax columns",
  access: 'operator',
  scope: 'products:write',
  params: runParams,
  body: z.strictObject({ follow_tax_columns: z.boolean('Must be true or false') }),
  response: importRunAnswer,
});

export const applyImportRun = defineEndpoint({
  method: 'POST',
  path: '/api/operator/imports/runs/:id/apply',
  summary: 'Apply a previewed import in the background, all or nothing',
  access: 'operator',
  scope: 'products:write',
  params: runParams,
  response: importRunAnswer,
});

export const exportCatalogue = {
  method: 'GET',
  path: '/api/operator/export',
  summary: 'The whole catalogue as a CSV that an import reads back',
  access: 'operator',
  scope: 'products:read',
  produces: 'text/csv; charset=utf-8',
} as const;

export const getImageCopies = defineEndpoint({
  method: 'GET',
  path: '/api/operator/imports/images',
  summary: 'How the copying of imported pictures stands, with the first 100 failures',
  access: 'operator',
  scope: 'products:write',
  response: z.object({
    waiting: z.number(),
    copied: z.number(),
    failed: z.number(),
    failures: z.array(z.object({ product: z.string(), url: z.string(), reason: z.string() })),
  }),
});
