// Free of zod, so that any page can import it.

export const BATCH_STATES = ['on_sale', 'too_old', 'recalled'] as const;
export type BatchState = (typeof BATCH_STATES)[number];

/** Without one, the list has the batches that still have units in the shop. */
export const BATCH_VIEWS = ['at_risk', 'too_old', 'recalled', 'all'] as const;
export type BatchView = (typeof BATCH_VIEWS)[number];

/** What a recall offers: to take the goods back, or to refund them unseen. */
export const REMEDIES = ['return', 'refund'] as const;
export type Remedy = (typeof REMEDIES)[number];

/** How an order that has a recalled batch stands. The first two are not settled. */
export const SETTLEMENTS = {
  open: 'Not settled',
  returning: 'Return open',
  refunded: 'Refunded',
  replaced: 'Replaced',
  by_hand: 'Settled by hand',
} as const;
export type Settlement = keyof typeof SETTLEMENTS;

export const MAX_BATCH_CODE_LENGTH = 60;
export const MAX_BATCH_UNITS = 1_000_000;
export const MAX_SHELF_LIFE_DAYS = 730;
/** The rate of sale is that of so many days, up to today. */
export const SALES_RATE_DAYS = 30;

export const BATCH_SHEET_PATH = '/api/operator/batches/sheet';
export const BATCH_SHEET_MEGABYTES = 5;

export const batchOrdersCsvPath = (id: number | ':id'): string =>
  `/api/operator/batches/${id}/orders.csv`;

/** One row of an uploaded sheet: what it will do or has done, or why it cannot. */
export interface SheetRow {
  record: number;
  /** What the row is about: an order's number, or a SKU. */
  reference: string;
  outcome: 'changed' | 'unchanged' | 'skipped';
  message: string;
}
