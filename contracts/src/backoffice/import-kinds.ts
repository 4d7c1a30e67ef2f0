// Free of zod, so that any screen can import it.

/** What a file can hold, in the order that files are best imported: each may name things of those before it. */
export const IMPORT_KINDS = [
  'products',
  'stock',
  'translations',
  'redirects',
  'customers',
  'orders',
  'codes',
  'reviews',
] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

/** The kinds that are a shop's history, and not its catalogue. They can also be exported. */
export const HISTORY_KINDS = ['customers', 'orders', 'codes', 'reviews'] as const;
export type HistoryKind = (typeof HISTORY_KINDS)[number];

export const HISTORY_NOUNS: Record<HistoryKind, string> = {
  customers: 'customer',
  orders: 'order',
  codes: 'code',
  reviews: 'review',
};

export const isHistory = (kind?: string): kind is HistoryKind =>
  HISTORY_KINDS.some((each) => each === kind);

export const historyExportPath = (kind: HistoryKind | ':kind'): string =>
  `/api/operator/export/${kind}`;
