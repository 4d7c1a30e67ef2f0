import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { moneySchema } from '../common/money';
import { dayField } from './fields';

const day = z.optional(dayField.check(z.regex(/^2/, 'Must be a day from the year 2000 on')));

/** The first and last days, in Dubai. Unless given, this month's first day and today. */
export const periodQuery = z.object({ from: day, to: day });

const figures = {
  invoices: z.number(),
  invoiced: moneySchema,
  credited: moneySchema,
  /** These two are what was invoiced less what was credited. `total` includes `vat`. */
  total: moneySchema,
  vat: moneySchema,
  /** The supplies at 5% and at 0%, net of VAT. With `vat` they add up to `total`. */
  standard_rated: z.optional(moneySchema),
  zero_rated: z.optional(moneySchema),
};

export const salesSchema = z.object({
  from: z.string(),
  to: z.string(),
  ...figures,
  days: z.array(z.object({ day: z.string(), ...figures })),
});

export type Sales = z.infer<typeof salesSchema>;

export const getSales = defineEndpoint({
  method: 'GET',
  path: '/api/operator/sales',
  summary: "A period's sales and VAT, day by day, from its invoices and credit notes",
  access: 'operator',
  scope: 'sales:read',
  query: periodQuery,
  response: salesSchema,
});

export const exportSales = {
  method: 'GET',
  path: '/api/operator/sales/export',
  summary: "A period's invoices and credit notes as CSV, one to a row",
  access: 'operator',
  scope: 'sales:read',
  query: periodQuery,
  produces: 'text/csv; charset=utf-8',
} as const;
