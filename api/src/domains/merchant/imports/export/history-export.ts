import { exportHistory } from '@afiya/contracts/backoffice/moving';
import { buildingOf } from '@afiya/contracts/cart-checkout/building';
import type { OrderStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Core } from '../../../../core/core';
import type { Db } from '../../../../core/database/database';
import { dubaiDay, HOUR, later } from '../../../../core/dubai-time';
import {
  readCustomersAfter,
  readReviewsAfter,
  type ExportedCustomer,
  type ExportedReview,
} from '../../../customers';
import {
  isCalledOff,
  isInShop,
  readCodesAfter,
  readOrdersAfter,
  type CouponRow,
  type OrderLine,
  type OrderRow,
} from '../../../ordering';
import { describePayment } from '../../../payments';
import { amountCell } from '../../reports/csv-cells';
import { csvDownload, type Cells } from './csv-download';
import { guard } from './export-cells';

const PER_READ = 200;

type Columns<Row> = Record<string, (row: Row) => string | number | null | undefined>;

/** As Shopify writes a time, in Dubai's. */
const timeOf = (instant?: Date | string | null): string =>
  instant
    ? `${later(new Date(instant), 4 * HOUR)
        .toISOString()
        .slice(0, 19)
        .replace('T', ' ')} +0400`
    : '';

const CUSTOMERS: Columns<ExportedCustomer> = {
  'First Name': (row) => row.firstName,
  'Last Name': (row) => row.lastName,
  Email: (row) => row.email,
  'Accepts Email Marketing': (row) => (row.acceptsMarketing ? 'yes' : 'no'),
  'Default Address Address1': (row) => row.address?.street ?? row.imported?.address,
  'Default Address Address2': (row) => buildingOf(row.address),
  'Default Address City': (row) => row.address?.area,
  'Default Address Province': (row) => row.address?.emirate,
  'Default Address Country Code': (row) => row.address && 'AE',
  Phone: (row) => row.phoneNumber,
  'Total Spent': (row) => amountCell(row.totals?.spent ?? 0),
  'Total Orders': (row) => row.totals?.ordersCount ?? 0,
  Note: (row) => row.notes.join('\n\n'),
  Tags: (row) => row.imported?.tags.join(', '),
};

interface OrderRecord {
  id: number;
  order: OrderRow;
  line: OrderLine;
  /** The order, on the first of its rows alone. */
  head?: OrderRow;
}

const FINANCIAL = {
  unpaid: 'pending',
  authorised: 'authorized',
  paid: 'paid',
  partly_refunded: 'partially_refunded',
  refunded: 'refunded',
};

const reachedAt = (order: OrderRow | undefined, ...statuses: OrderStatus[]) =>
  timeOf(order?.timeline.findLast(({ status }) => statuses.includes(status))?.at);

const hasLeft = (order: OrderRow) => !isInShop(order) && !isCalledOff(order);

const ORDERS: Columns<OrderRecord> = {
  Name: ({ order }) => order.formerNumber ?? order.reference,
  Email: ({ order }) => order.email,
  'Financial Status': ({ head }) => head && FINANCIAL[head.paymentStatus],
  'Fulfillment Status': ({ head }) =>
    head && (hasLeft(head) ? 'fulfilled' : isCalledOff(head) ? 'restocked' : 'unfulfilled'),
  'Fulfilled at': ({ head }) => reachedAt(head, 'dispatched', 'delivered'),
  Currency: ({ head }) => head && 'AED',
  Subtotal: ({ head }) => head && amountCell(head.subtotal - head.discount),
  Shipping: ({ head }) => head && amountCell(head.deliveryFee),
  Taxes: ({ head }) => head && amountCell(head.vat),
  Total: ({ head }) => head && amountCell(head.total),
  'Discount Code': ({ head }) => head?.couponCode,
  'Discount Amount': ({ head }) => head && amountCell(head.discount),
  'Created at': ({ order }) => timeOf(order.placedAt),
  'Lineitem quantity': ({ line }) => line.quantity,
  'Lineitem name': ({ line }) => [line.productName, line.variantValue].filter(Boolean).join(' - '),
  'Lineitem price': ({ line }) => amountCell(line.unitPrice),
  'Lineitem sku': ({ line }) => line.sku,
  'Shipping Name': ({ head }) => head && `${head.firstName} ${head.lastName}`.trim(),
  'Shipping Address1': ({ head }) => head?.address?.street ?? head?.past?.address,
  'Shipping Address2': ({ head }) => buildingOf(head?.address),
  'Shipping City': ({ head }) => head?.address?.area,
  'Shipping Province': ({ head }) => head?.address?.emirate,
  'Shipping Country': ({ head }) => head?.address && 'AE',
  'Shipping Phone': ({ head }) => head?.phoneNumber,
  Notes: ({ head }) => head?.note,
  'Cancelled at': ({ head }) => reachedAt(head, 'cancelled', 'returned'),
  'Payment Method': ({ head }) =>
    head && (head.past?.paidWith ?? describePayment(head.provider)?.label),
  'Refunded Amount': ({ head }) => head && amountCell(head.refunded),
};

const CODES: Columns<CouponRow> = {
  Name: (row) => row.code,
  Value: (row) => -(row.amountOff ?? row.basisPointsOff ?? 0) / 100,
  'Value Type': (row) => (row.amountOff ? 'fixed_amount' : 'percentage'),
  Type: (row) =>
    row.amountOff || row.basisPointsOff || !row.freeDelivery ? 'Amount Off' : 'Free Shipping',
  'Discount Class': (row) => (row.scope || row.excludesReduced ? 'product' : 'order'),
  'Minimum Purchase Requirements': (row) => row.minTotal && amountCell(row.minTotal),
  'Customer Selection': (row) => (row.firstOrderOnly ? 'first order' : 'all'),
  'Times Used In Total': (row) => row.uses,
  'Applies Once Per Customer': (row) => (row.maxUsesPerCustomer ? 'true' : 'false'),
  'Usage Limit Per Code': (row) => row.maxUses,
  Status: (row) => (row.paused ? 'Paused' : 'Active'),
  Start: (row) => row.startsOn && `${row.startsOn} 00:00:00 +0400`,
  End: (row) => row.endsOn && `${row.endsOn} 23:59:59 +0400`,
};

const REVIEWS: Columns<ExportedReview> = {
  body: (row) => row.text,
  rating: (row) => row.stars,
  review_date: (row) => timeOf(row.ratedAt),
  curated: (row) => (row.hidden ? 'spam' : 'ok'),
  reviewer_name: (row) => row.author,
  reviewer_email: (row) => row.email,
  product_handle: (row) => row.handle,
  reply: (row) => row.reply?.text,
  reply_date: (row) => timeOf(row.reply?.at),
};

async function readOrderRecords(db: Db, after: number, limit: number): Promise<OrderRecord[]> {
  const orders = await readOrdersAfter(db, after, limit);
  return orders.flatMap((order) =>
    order.lines.map((line, at) => ({
      id: order.id,
      order,
      line,
      head: at === 0 ? order : undefined,
    })),
  );
}

async function* recordsOf<Row extends { id: number }>(
  db: Db,
  columns: Columns<Row>,
  readAfter: (db: Db, id: number, limit: number) => Promise<Row[]>,
): AsyncIterable<Cells[]> {
  yield [Object.keys(columns)];
  for (
    let rows = await readAfter(db, 0, PER_READ);
    rows.length > 0;
    rows = await readAfter(db, (rows.at(-1) as Row).id, PER_READ)
  ) {
    yield rows.map((row) => Object.values(columns).map((cell) => guard(cell(row) ?? '')));
    await yieldToRequests();
  }
}

/** In the columns that an import reads, which most other shops read too. */
export function serveHistoryExport({ routes, db, clock }: Core): void {
  const exports = {
    customers: () => recordsOf(db, CUSTOMERS, readCustomersAfter),
    orders: () => recordsOf(db, ORDERS, readOrderRecords),
    codes: () => recordsOf(db, CODES, readCodesAfter),
    reviews: () => recordsOf(db, REVIEWS, readReviewsAfter),
  };
  routes.serveRaw(exportHistory, ({ params: { kind }, reply }) =>
    csvDownload(reply, `${kind}-${dubaiDay(clock.now())}.csv`, exports[kind]()),
  );
}
