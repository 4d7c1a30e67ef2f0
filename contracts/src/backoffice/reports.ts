import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { pageMetaSchema, pagingQuery } from '../common/paging';
import { BREAKDOWNS, REPORTS } from './report-names';
import { periodQuery } from './sales';

const period = z.object({ from: z.string(), to: z.string() });
const periods = {
  today: z.string(),
  period,
  previous_period: period,
  /** Whether the shop has orders from an earlier shop, and whether sales here include them. */
  has_imported: z.optional(z.boolean()),
  includes_imported: z.optional(z.boolean()),
};
/** With `imported`, sales include the orders of an earlier shop, and then differ from Sales and VAT. */
const reportQuery = z.extend(periodQuery, {
  imported: z.optional(z.stringbool('Must be true or false')),
});
const pagedQuery = z.extend(reportQuery, pagingQuery);
const oneOf = <Name extends string>(names: readonly Name[]) =>
  z.enum(names, `Must be one of ${names.join(', ')}`);

/** Invoices less credit notes. `total` includes `vat`. */
const sales = { total: moneySchema, vat: moneySchema };

const overviewFigures = z.object({
  ...sales,
  /** Those placed, less those cancelled or refunded in full. */
  orders: z.number(),
  /** Null without orders. */
  average_order: z.nullable(moneySchema),
  credited: moneySchema,
  /** The part of `total` that is imported orders'. */
  imported: z.optional(moneySchema),
});

const beside = <Figures extends z.ZodMiniType>(figures: Figures) => ({
  current: figures,
  previous: figures,
});

function byDay<Figures extends z.ZodMiniType>(figures: Figures) {
  const days = z.array(z.object({ day: z.string(), figures }));
  return { days, previous_days: days };
}

const overviewSchema = z.object({
  ...periods,
  ...beside(overviewFigures),
  ...byDay(overviewFigures),
});

const breakdownFigures = z.object({
  ...sales,
  /** Of what the breakdown `counts`. */
  count: z.number(),
  /** Only by code and by promotion. */
  given_away: z.optional(moneySchema),
});

const breakdownSchema = z.object({
  ...periods,
  counts: z.enum(['orders', 'units']),
  /** The totals of every row, on whichever page. */
  ...beside(breakdownFigures),
  /** Highest sales first. `detail` tells apart rows of one name. */
  data: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      detail: z.string(),
      ...beside(breakdownFigures),
    }),
  ),
  meta: pageMetaSchema,
});

const subscriptionFigures = z.object({
  started: z.number(),
  ended: z.number(),
  /** Renewal orders that were placed. */
  renewed: z.number(),
  /** Renewals that active subscriptions have yet to make. */
  due: z.number(),
});

const subscriptionsSchema = z.object({
  ...periods,
  ...beside(subscriptionFigures),
  ...byDay(subscriptionFigures),
  /** At each period's end, paused ones too. */
  running: z.object(beside(z.number())),
  /** From today, with any that are overdue. */
  due_in_30_days: z.number(),
});

const pace = z.object({
  units: z.number(),
  units_a_day: z.number(),
  /** How long today's stock would last at this period's rate. Null if nothing was sold. */
  days_left: z.nullable(z.number()),
});

const stockSchema = z.object({
  ...periods,
  /** Soonest to run out first. */
  data: z.array(
    z.object({
      variant_id: z.number(),
      product_id: z.number(),
      name: z.string(),
      sku: z.string(),
      stock: z.number(),
      ...beside(pace),
    }),
  ),
  meta: pageMetaSchema,
});

export type ReportPeriods = Pick<OverviewReport, keyof typeof periods>;
export type OverviewReport = z.infer<typeof overviewSchema>;
export type Breakdown = z.infer<typeof breakdownSchema>;
export type SubscriptionReport = z.infer<typeof subscriptionsSchema>;
export type StockReport = z.infer<typeof stockSchema>;

const read = { method: 'GET', access: 'operator', scope: 'sales:read' } as const;

export const getOverviewReport = defineEndpoint({
  ...read,
  path: '/api/operator/reports/overview',
  summary: "A period's sales, orders and average order, day by day, beside the period before",
  query: reportQuery,
  response: overviewSchema,
});

export const getBreakdown = defineEndpoint({
  ...read,
  path: '/api/operator/reports/:report',
  summary: "A period's sales by product, code, source or the like, beside the period before",
  params: z.object({ report: oneOf(BREAKDOWNS) }),
  query: pagedQuery,
  response: breakdownSchema,
});

export const getSubscriptionReport = defineEndpoint({
  ...read,
  path: '/api/operator/reports/subscriptions',
  summary: 'Subscriptions started, ended, renewed and due in a period, beside the period before',
  query: reportQuery,
  response: subscriptionsSchema,
});

export const getStockReport = defineEndpoint({
  ...read,
  path: '/api/operator/reports/stock',
  summary: "The days of stock left of each variant, at a period's rate of sale",
  query: pagedQuery,
  response: stockSchema,
});

export const exportReport = {
  ...read,
  path: '/api/operator/reports/:report/export',
  summary: 'Every row of a report as CSV',
  params: z.object({ report: oneOf(REPORTS) }),
  query: reportQuery,
  produces: 'text/csv; charset=utf-8',
} as const;
