import {
  COURIER_SHEET_MEGABYTES,
  COURIER_SHEET_PATH,
} from '@afiya/contracts/backoffice/courier-fields';
import type { CourierSheetRow } from '@afiya/contracts/backoffice/couriers';
import { courierField } from '@afiya/contracts/backoffice/orders';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { actorName } from '../../../core/http/access';
import { Refusal } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import {
  cashDueOf,
  findByTrackingNumber,
  findCourier,
  findOrders,
  linkDueOf,
  refuseHeld,
  statusInWords,
  type Move,
  type OrderRow,
  type Orders,
} from '../../ordering';
import { BadRecord, quote } from '../imports/reading/problems';
import { outcomeOf, stepsTo, trackingNumberIn } from './courier-outcomes';
import { readCourierSheet, type CourierRecord } from './read-courier-sheet';

const MAX_TRACKING_LENGTH = 80;

async function orderIn(db: Db, { reference, tracking }: CourierRecord): Promise<OrderRow> {
  const [order, another] = reference
    ? await findOrders(db, [reference])
    : await findByTrackingNumber(db, tracking ?? '');
  if (another)
    throw new BadRecord('Several orders have this tracking number. Add a column of order numbers');
  if (!order)
    throw new BadRecord(
      reference || !tracking
        ? 'There is no order with this number'
        : 'No order has this tracking number',
    );
  return order;
}

function movesFor(
  order: OrderRow,
  { tracking = '', outcome: word = '', reason }: CourierRecord,
  signed: Pick<Move, 'by' | 'courier'>,
): Move[] {
  if (/^\d([.,]\d+)?e\+\d+$/i.test(tracking))
    throw new BadRecord(
      `A spreadsheet has shortened the tracking number to ${quote(tracking)}. Use the courier's own file`,
    );
  if (tracking.length > MAX_TRACKING_LENGTH)
    throw new BadRecord(`A tracking number has at most ${MAX_TRACKING_LENGTH} characters`);
  if (!tracking && !word) return [];
  const outcome = outcomeOf(word);
  if (!outcome)
    throw new BadRecord(
      `The status ${quote(word)} is not one that the shop knows. Use In transit, Delivered, Failed or Returned`,
    );
  if (order.deliveryMethod === 'pickup')
    throw new BadRecord('This order is collected from the store');
  // A spreadsheet drops a number's leading zeros.
  const bare = (number: string) => number.replace(/^0+/, '');
  const isNew = tracking !== '' && bare(tracking) !== bare(order.trackingNumber);
  const steps = stepsTo(order.status, outcome, isNew);
  if (!steps)
    throw new BadRecord(
      `This order is ${statusInWords(order.status)}, so it cannot become ${statusInWords(outcome)}`,
    );
  if (steps.length > 0 && linkDueOf(order) > 0)
    throw new BadRecord('This order still waits for a payment through its link');
  const courier = isNew ? signed.courier : order.courier || signed.courier;
  return steps.map((to, at) => ({
    by: signed.by,
    to,
    courier,
    trackingNumber: isNew ? tracking : undefined,
    reason: reason?.slice(0, 200),
    isQuiet: at < steps.length - 1,
  }));
}

function describe(order: OrderRow, moves: Move[]): string {
  const { to } = moves.at(-1) as Move;
  const number = moves.find((move) => move.to === 'dispatched')?.trackingNumber;
  const cash = to === 'delivered' ? cashDueOf(order) : 0;
  return [
    to !== order.status && `From ${statusInWords(order.status)} to ${statusInWords(to)}`,
    number && `Tracking number ${number}`,
    cash > 0 && `${formatAed(cash)} collected`,
    to === 'returned' &&
      `Back in stock, and ${order.paymentStatus === 'unpaid' ? 'credited' : 'refunded'}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** Takes a courier's sheet of tracking numbers and outcomes. Each row stands alone, and one that is repeated changes nothing. */
export function serveCourierSheets(
  { routes, db, config, clock }: Core,
  { orders }: { orders: Orders },
): void {
  async function take(
    record: CourierRecord,
    seen: Set<number>,
    { isPreview, ...signed }: Pick<Move, 'by' | 'courier'> & { isPreview: boolean },
  ): Promise<CourierSheetRow> {
    const row = {
      record: record.number,
      reference: (record.reference || record.tracking || '').slice(0, 100),
    };
    try {
      const order = await orderIn(db, record);
      row.reference = order.reference;
      if (seen.has(order.id)) throw new BadRecord('An earlier row has this order');
      seen.add(order.id);
      const moves = movesFor(order, record, signed);
      if (moves.length === 0)
        return {
          ...row,
          outcome: 'unchanged',
          message: `It is ${statusInWords(order.status)}, and stays so`,
        };
      if (isPreview) await refuseHeld(db, order, moves[0] as Move, clock.now());
      else await orders.move(order, ...moves);
      return { ...row, outcome: 'changed', message: describe(order, moves) };
    } catch (error) {
      if (error instanceof BadRecord || error instanceof Refusal)
        return { ...row, outcome: 'skipped', message: error.message };
      throw error;
    }
  }

  routes.serveRaw(
    {
      method: 'POST',
      path: COURIER_SHEET_PATH,
      summary:
        "Import a courier's sheet of tracking numbers and outcomes, or with dry_run preview it",
      access: 'operator',
      scope: 'orders:write',
      query: z.object({ courier: z.optional(courierField), dry_run: z.optional(z.stringbool()) }),
      consumes: 'application/octet-stream',
      produces: 'application/json',
    },
    async ({ query: { courier, dry_run: isPreview = false }, bytes, identity, logAs }) => {
      const listed = await findCourier(db, courier ?? '');
      const { records, skipped: data } = await readCourierSheet(
        config.dataFolder,
        bytes,
        listed?.columns ?? [],
      );
      const seen = new Set<number>();
      for (const record of records)
        data.push(
          await take({ ...record, tracking: trackingNumberIn(record.tracking ?? '') }, seen, {
            isPreview,
            by: actorName(identity),
            courier: courier || undefined,
          }),
        );
      const changed = data.filter(({ outcome }) => outcome === 'changed').length;
      logAs(
        isPreview
          ? "Previewed a courier's sheet"
          : `Imported a sheet of ${courier || 'a courier'}, which changed ${changed} of ${data.length} orders`,
      );
      return { data: data.sort((a, b) => a.record - b.record) };
    },
    { bodyLimit: COURIER_SHEET_MEGABYTES * 1024 * 1024 },
  );
}
