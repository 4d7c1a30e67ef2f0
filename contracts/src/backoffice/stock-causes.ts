/** Why a stock moved, and how the history words it. */
export const STOCK_CAUSES = {
  sale: 'Sold',
  cancellation: 'Order cancelled',
  return: 'Returned to stock',
  failed_delivery: 'Parcel came back',
  correction: 'Order corrected',
  replacement: 'Replacement sent',
  arrival: 'Units arrived',
  removal: 'Units taken out',
  count: 'Counted',
  product_form: 'Product edited',
  import: 'Imported',
  deletion: 'Deleted',
  opening: 'Opening stock',
  assignment: 'Given a batch',
  batch_correction: 'Batch corrected',
  batch_swap: 'Other units taken',
  write_off: 'Written off',
  expiry: 'Too old to sell',
  recall: 'Recalled',
  back_on_sale: 'Back on sale',
} as const;

export type StockCauseKind = keyof typeof STOCK_CAUSES;

export const STOCK_CAUSE_KINDS = Object.keys(STOCK_CAUSES) as StockCauseKind[];

/** The history's filters. */
export const STOCK_SOURCES = {
  orders: [
    'sale',
    'cancellation',
    'return',
    'failed_delivery',
    'correction',
    'replacement',
    'batch_swap',
  ],
  by_hand: [
    'arrival',
    'removal',
    'count',
    'product_form',
    'deletion',
    'assignment',
    'batch_correction',
    'write_off',
  ],
  imports: ['import', 'opening'],
  dates: ['expiry', 'recall', 'back_on_sale'],
} satisfies Record<string, StockCauseKind[]>;

export type StockSource = keyof typeof STOCK_SOURCES;

export const STOCK_SOURCE_NAMES = Object.keys(STOCK_SOURCES) as StockSource[];
