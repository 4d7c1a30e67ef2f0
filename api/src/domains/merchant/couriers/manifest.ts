import { MANIFEST_PATH } from '@afiya/contracts/backoffice/bulk-orders';
import { USUAL_COLUMNS, type ManifestField } from '@afiya/contracts/backoffice/courier-fields';
import { courierField, referenceList } from '@afiya/contracts/backoffice/orders';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import { DELIVERY_NAMES, type OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { Readable } from 'node:stream';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { dubaiDay } from '../../../core/dubai-time';
import { sum } from '../../../core/money/allocation';
import { nameOf } from '../../catalog';
import {
  cashDueOf,
  findCourier,
  findOrders,
  holdOf,
  readKnownBatches,
  unitsOf,
  type OrderRow,
} from '../../ordering';
import { csvDownload } from '../imports/export/csv-download';
import { guard, phoneCell } from '../imports/export/export-cells';
import { amountCell } from '../reports/csv-cells';

function cellsOf(order: OrderRow): Record<ManifestField, string | number> {
  const { address } = order;
  const goods = order.lines.flatMap((line) => {
    const { held, sent } = unitsOf(order, line);
    return held + sent > 0 ? [{ name: nameOf(line), count: held + sent }] : [];
  });
  return {
    reference: order.reference,
    name: `${order.firstName} ${order.lastName}`,
    phone: phoneCell(order.phoneNumber),
    email: order.email,
    emirate: address?.emirate ?? '',
    area: address?.area ?? '',
    address: [buildingOf(address), address?.street].filter(Boolean).join(', '),
    building: buildingOf(address),
    street: address?.street ?? '',
    landmark: address?.nearest_landmark ?? '',
    note: order.note,
    pieces: sum(goods.map(({ count }) => count)),
    contents: goods.map(({ name, count }) => `${count} × ${name}`).join(', '),
    cash_due: amountCell(cashDueOf(order)),
    value: amountCell(order.total),
    tracking_number: order.trackingNumber,
    service: DELIVERY_NAMES[order.deliveryMethod],
  };
}

const FOR_COURIERS: OrderStatus[] = ['placed', 'packed', 'dispatched', 'delivery_failed'];

export function serveManifests({ routes, db, clock }: Core): void {
  routes.serveRaw(
    {
      method: 'GET',
      path: MANIFEST_PATH,
      summary:
        "A sheet for a courier, in that courier's columns. Pickups and finished, unpaid or held orders are left out",
      access: 'operator',
      role: 'packer',
      scope: 'orders:read',
      query: z.object({ references: referenceList, courier: z.optional(courierField) }),
      produces: 'text/csv; charset=utf-8',
    },
    async ({ query, reply }) => {
      const columns = (await findCourier(db, query.courier ?? ''))?.columns ?? USUAL_COLUMNS;
      const chosen = await findOrders(db, query.references);
      const batches = await readKnownBatches(db, chosen, clock.now());
      const parcels = chosen.filter(
        (order) => order.address && FOR_COURIERS.includes(order.status) && !holdOf(order, batches),
      );
      const records = [
        columns.map(({ heading }) => heading),
        ...parcels.map(cellsOf).map((cells) => columns.map(({ field }) => cells[field])),
      ];
      return csvDownload(
        reply,
        `manifest-${dubaiDay(clock.now())}.csv`,
        Readable.from([records.map((cells) => cells.map(guard))]),
      );
    },
  );
}
