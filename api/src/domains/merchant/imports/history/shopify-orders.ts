import type { PaymentStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { MAX_DIRHAMS } from '@afiya/contracts/common/fields';
import type { PastOrder } from '../../../ordering';
import {
  addTo,
  type Format,
  type Gathered,
  type GatheredHistory,
  type ReadContext,
} from '../formats/import-format';
import { readName, withoutBlanks } from '../reading/cells';
import type { Findings } from '../reading/findings';
import { readFils, readQuantity, type DecimalMark } from '../reading/numbers';
import { BadRecord, quote } from '../reading/problems';
import { columnKey, type Sheet, type SheetRecord } from '../reading/sheet';
import { createFileDates, toMinute, type FileDates } from './file-dates';
import { asGathered } from './history-format';
import { oneLine, readEmail, readPhoneOf, readPlace } from './person-cells';

const COLUMNS = {
  name: ['name'],
  email: ['email'],
  financial: ['financialstatus'],
  fulfilment: ['fulfillmentstatus', 'fulfilmentstatus'],
  fulfilledAt: ['fulfilledat'],
  currency: ['currency'],
  shippingPrice: ['shipping'],
  taxPrice: ['taxes'],
  totalPrice: ['total'],
  refundPrice: ['refundedamount'],
  code: ['discountcode'],
  createdAt: ['createdat'],
  cancelledAt: ['cancelledat', 'canceledat'],
  paidWith: ['paymentmethod'],
  quantity: ['lineitemquantity'],
  lineName: ['lineitemname'],
  linePrice: ['lineitemprice'],
  sku: ['lineitemsku'],
  recipient: ['shippingname'],
  payer: ['billingname'],
  address1: ['shippingaddress1'],
  address2: ['shippingaddress2'],
  city: ['shippingcity'],
  province: ['shippingprovince'],
  country: ['shippingcountry'],
  shippingPhone: ['shippingphone'],
  phone: ['phone'],
};

type Row = SheetRecord<keyof typeof COLUMNS>;

const MOST_LINES = 500;

const PAYMENT_STATUSES: Record<string, PaymentStatus> = {
  paid: 'paid',
  authorized: 'authorised',
  partiallyrefunded: 'partly_refunded',
  refunded: 'refunded',
};

function statusOf({ cancelledAt, financial = '', fulfilment = '' }: Row): PastOrder['status'] {
  const [money, goods] = [columnKey(financial), columnKey(fulfilment)];
  if (cancelledAt || money === 'voided' || goods === 'restocked') return 'cancelled';
  if (goods === 'fulfilled') return 'delivered';
  return money === 'refunded' ? 'cancelled' : 'placed';
}

function readOrder(
  rows: Row[],
  mark: DecimalMark,
  dates: FileDates,
  findings: Findings,
): PastOrder {
  // A spreadsheet may have sorted the row that has the order's own cells away from the top.
  const head = rows.find(({ totalPrice }) => totalPrice);
  if (!head) throw new BadRecord('None of its rows has a Total');
  if (head.currency && head.currency.toUpperCase() !== 'AED')
    throw new BadRecord(`It is in ${quote(head.currency)}, and the shop keeps only dirhams`);
  if (!head.createdAt) throw new BadRecord('It has no date in "Created at"');
  if (rows.length > MOST_LINES) throw new BadRecord(`It has more than ${MOST_LINES} lines`);
  const fils = (cell: string | undefined, what: string) => (cell ? readFils(cell, what, mark) : 0);

  const lines = rows.map((row) => ({
    name: readName(row.lineName ?? '', 'line item'),
    sku: oneLine(row.sku, 255),
    quantity: readQuantity(row.quantity ?? '', mark),
    unitPrice: fils(row.linePrice, 'The line price'),
  }));
  if (lines.some(({ name, quantity }) => !name || quantity < 0 || quantity > MAX_DIRHAMS))
    throw new BadRecord('One of its lines has no name, or an impossible quantity');
  if (lines.every(({ quantity }) => quantity === 0)) throw new BadRecord('It has no items');

  const [firstName = '', ...others] = oneLine(head.recipient || head.payer, 160).split(' ');
  const { address, text } = readPlace(head);
  const status = statusOf(head);
  const placedAt = toMinute(dates.read(head.createdAt, '"Created at"'));
  const ended = status === 'cancelled' ? head.cancelledAt : head.fulfilledAt;
  const total = fils(head.totalPrice, 'The total');
  const paymentStatus = PAYMENT_STATUSES[columnKey(head.financial ?? '')] ?? 'unpaid';
  return {
    number: oneLine(head.name, 60),
    email: readEmail(head.email),
    firstName,
    lastName: others.join(' '),
    phoneNumber: readPhoneOf([head.shippingPhone, head.phone], head.number, findings),
    address,
    status,
    paymentStatus,
    placedAt,
    endedAt: ended ? toMinute(dates.read(ended, 'The date')) : placedAt,
    past: {
      paidWith: oneLine(head.paidWith, 100),
      status:
        oneLine([head.financial, head.fulfilment].filter(Boolean).join(', '), 100).toLowerCase() ||
        'not given',
      address: text,
    },
    couponCode: oneLine(head.code, 255).toUpperCase() || null,
    total,
    deliveryFee: fils(head.shippingPrice, 'Shipping'),
    vat: fils(head.taxPrice, 'Taxes'),
    refunded:
      fils(head.refundPrice, 'The refunded amount') || (paymentStatus === 'refunded' ? total : 0),
    lines: lines.filter(({ quantity }) => quantity > 0),
  };
}

async function gather(sheet: Sheet, { scratch, findings }: ReadContext): Promise<Gathered> {
  const rows = scratch.spool<Row>();
  const places = new Map<string, number[]>();
  const dates = createFileDates();
  for await (const row of sheet.records(COLUMNS)) {
    if (row.name) addTo(places, row.name, rows.add(withoutBlanks(row)));
    else findings.skip(row.number, 'It has no order number in "Name"');
    for (const cell of [row.createdAt, row.fulfilledAt, row.cancelledAt]) dates.note(cell);
  }
  dates.settle();

  function* entries(): GatheredHistory['entries'] {
    for (const [name, own] of places) {
      const lines = own.map((place) => rows.at(place));
      const { number: record } = lines[0] as Row;
      const value = findings.attempt(record, name, () =>
        readOrder(lines, sheet.decimalMark(), dates, findings),
      );
      yield value && { record, key: value.number, value };
    }
  }
  return asGathered({ count: places.size, entries: entries() });
}

export const shopifyOrders: Format = {
  kind: 'orders',
  name: "Shopify's orders",
  matches: (has) => has('name') && has('lineitemname'),
  gather,
};
