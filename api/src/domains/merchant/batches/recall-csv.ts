import { batchOrdersCsvPath, SETTLEMENTS } from '@afiya/contracts/backoffice/batch-fields';
import { idParams } from '@afiya/contracts/backoffice/fields';
import { Readable } from 'node:stream';
import type { Core } from '../../../core/core';
import { dubaiDay } from '../../../core/dubai-time';
import { notFound } from '../../../core/http/refusal';
import { readNamedBatches } from '../../catalog';
import { readBatchOrders } from '../../ordering';
import { csvDownload } from '../imports/export/csv-download';
import { guard, phoneCell } from '../imports/export/export-cells';

const dayOf = (instant?: string): string => (instant ? dubaiDay(new Date(instant)) : '');

export function serveRecallCsv({ routes, db }: Core): void {
  routes.serveRaw(
    {
      method: 'GET',
      path: batchOrdersCsvPath(':id'),
      summary: 'The orders that have left the shop with a batch, as a sheet',
      access: 'operator',
      scope: 'orders:read',
      params: idParams,
      produces: 'text/csv; charset=utf-8',
    },
    async ({ params, reply }) => {
      const [batch] = await readNamedBatches(db, [params.id]);
      if (!batch) throw notFound('Batch not found');
      const rows = (await readBatchOrders(db, batch)).filter(({ has_left }) => has_left);
      const records = [
        [
          'Order',
          'Ordered on',
          'Status',
          'Name',
          'E-mail',
          'Phone',
          'Product',
          'SKU',
          'Batch',
          'Best before',
          'Units',
          'E-mailed on',
          'Settlement',
        ],
        ...rows.map(({ settlement, ...row }) => [
          ...[row.reference, dayOf(row.created_at), row.status, row.name, row.email],
          ...[phoneCell(row.phone_number), batch.name, batch.sku, batch.code, batch.expiresOn],
          ...[row.units, dayOf(row.emailed_at)],
          settlement && settlement !== 'unknown' ? SETTLEMENTS[settlement] : '',
        ]),
      ];
      return csvDownload(
        reply,
        `batch-${batch.id}-orders.csv`,
        Readable.from([records.map((cells) => cells.map(guard))]),
      );
    },
  );
}
