import { Readable } from 'node:stream';
import { exportSales, getSales } from '@afiya/contracts/backoffice/sales';
import type { Core } from '../../../core/core';
import { periodOf } from './report-period';
import { salesCsv } from './sales-csv';
import { readSales } from './sales-figures';

export { readSales };

export function serveSales({ routes, db, clock }: Core): void {
  routes.serve(getSales, ({ query }) => readSales(db, periodOf(query, clock.now())));

  routes.serveRaw(exportSales, ({ query, reply }) => {
    const period = periodOf(query, clock.now());
    const name = `sales-${period.from}-to-${period.to}.csv`;
    reply.header('content-disposition', `attachment; filename="${name}"`);
    return Readable.from(salesCsv(db, period), { objectMode: false });
  });
}
