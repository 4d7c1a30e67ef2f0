/** By these, an order is split into its lines, so rows count units. */
export const LINE_BREAKDOWNS = ['products', 'brands', 'categories', 'promotions'] as const;
/** By these, an order is in one row, so rows count orders. */
export const ORDER_BREAKDOWNS = ['emirates', 'payments', 'codes', 'sources', 'customers'] as const;

export const BREAKDOWNS = [...LINE_BREAKDOWNS, ...ORDER_BREAKDOWNS] as const;
export const REPORTS = ['overview', ...BREAKDOWNS, 'subscriptions', 'stock'] as const;

export type BreakdownName = (typeof BREAKDOWNS)[number];
export type ReportName = (typeof REPORTS)[number];
