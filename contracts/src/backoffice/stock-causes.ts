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
  import: 'Import',
  deletion: 'Deleted',
  opening: 'Opening stock',
} as const;

export type StockCauseKind = keyof typeof STOCK_CAUSES;

export const STOCK_CAUSE_KINDS = Object.keys(STOCK_CAUSES) as StockCauseKind[];
