import { Readable } from 'node:stream';
import { exportSales, getSales } from '@afiya/contracts/backoffice/sales';
import type { Core } from '../../core';
import { salesCsv } from './export';
import { readSales } from './figures';
import { periodOf } from './period';

export { readBestSellers } from './best-sellers';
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
