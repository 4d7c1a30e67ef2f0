import { MAX_CODE_LENGTH } from '@afiya/contracts/cart-checkout/vocabulary';
import { MAX_ID } from '@afiya/contracts/common/fields';
import { dubaiDay } from '../../../../core/dubai-time';
import type { PastCode } from '../../../ordering';
import type { Format } from '../formats/import-format';
import { readChoice, readFlag } from '../reading/cells';
import { warningAbout } from '../reading/findings';
import { inWesternDigits, readFils, readQuantity, type DecimalMark } from '../reading/numbers';
import { BadRecord, quote } from '../reading/problems';
import { columnKey, type SheetRecord } from '../reading/sheet';
import type { FileDates } from './file-dates';
import { gatherEach } from './history-format';
import { oneLine } from './person-cells';

const COLUMNS = {
  name: ['name', 'code'],
  valuePrice: ['value'],
  valueType: ['valuetype'],
  type: ['type'],
  class: ['discountclass'],
  minimumPrice: ['minimumpurchaserequirements'],
  customers: ['customerselection'],
  used: ['timesusedintotal'],
  once: ['appliesoncepercustomer'],
  limit: ['usagelimitpercode'],
  status: ['status'],
  start: ['start'],
  end: ['end'],
};

type Row = SheetRecord<keyof typeof COLUMNS>;

const isFreeDelivery = ({ type = '', class: covers = '' }: Row): boolean =>
  columnKey(type) === 'freeshipping' || columnKey(covers) === 'shipping';

/** A code must never give more here than it did there. */
function reasonsToPause(row: Row, minimum: number): string[] {
  const [type, covers, customers, status] = [row.type, row.class, row.customers, row.status].map(
    (cell) => columnKey(cell ?? ''),
  );
  return [
    !isFreeDelivery(row) &&
      type &&
      type !== 'amountoff' &&
      `The shop has no discount like ${quote(row.type ?? '')} for a code`,
    /\s/.test(row.name ?? '') &&
      'Its name has a space, so it may be an automatic discount, which is a promotion here',
    covers === 'product' && 'The file does not say which products it covers',
    minimum > 0 &&
      `The file does not say whether its minimum of ${minimum / 100} is dirhams or units`,
    customers &&
      customers !== 'all' &&
      'It was only for some customers, whom the file does not name',
    status &&
      !['active', 'scheduled', 'expired'].includes(status) &&
      `Its status was ${quote(row.status ?? '')}`,
    status === 'expired' && !row.end && 'It had expired',
  ].flatMap((reason) => reason || []);
}

function readCode(row: Row, mark: DecimalMark, dates: FileDates): PastCode {
  const code = oneLine(row.name, 100).toUpperCase();
  if (!code || code.length > MAX_CODE_LENGTH)
    throw new BadRecord(
      `A code has 1 to ${MAX_CODE_LENGTH} characters, and this is ${quote(code)}`,
    );
  if (!row.valuePrice && !row.type && !row.class)
    throw new BadRecord(`${quote(code)} has no value or type`);
  // Shopify writes the value below zero, and a spreadsheet may put that in brackets.
  const hundredths = (cell = '', what: string) =>
    cell ? readFils(inWesternDigits(cell).replace(/^[(−-]+|[)%-]+$/g, ''), what, mark) : 0;
  const count = (cell = '') => (cell ? Math.min(Math.abs(readQuantity(cell, mark)), MAX_ID) : null);
  const [value, minimum] = [
    hundredths(row.valuePrice, 'The value'),
    hundredths(row.minimumPrice, 'The minimum'),
  ];
  const freeDelivery = isFreeDelivery(row);
  const isPercent =
    freeDelivery ||
    readChoice(row.valueType || 'percentage', ['percentage', 'fixed_amount'], 'Value Type') ===
      'percentage';
  if (!freeDelivery && isPercent && value > 10_000)
    throw new BadRecord(`${quote(code)} takes more than 100% off`);
  const reasons = [
    ...reasonsToPause(row, minimum),
    ...(!freeDelivery && value === 0 ? ['The file does not say what it takes off'] : []),
  ];
  const end = row.end ? dates.read(row.end, 'End') : undefined;
  // One that ends at the stroke of midnight does not last through that day.
  const lastMoment = end && new Date(end.instant - (/\d:\d\d/.test(row.end ?? '') ? 1 : 0));
  return {
    code,
    freeDelivery,
    basisPointsOff: !freeDelivery && isPercent && value > 0 ? value : null,
    amountOff: !isPercent && value > 0 ? value : null,
    minTotal: minimum || null,
    maxUses: count(row.limit) || null,
    maxUsesPerCustomer: row.once && readFlag(row.once, 'Applies Once Per Customer') ? 1 : null,
    uses: count(row.used) ?? 0,
    startsOn: row.start ? dubaiDay(new Date(dates.read(row.start, 'Start').instant)) : null,
    endsOn: lastMoment ? dubaiDay(lastMoment) : null,
    pausedBecause: reasons.join('. '),
  };
}

export const shopifyDiscounts: Format = {
  kind: 'codes',
  name: "Shopify's discounts",
  matches: (has) => has(...COLUMNS.name) && has('valuetype', 'discountclass'),
  gather: (sheet, context) =>
    gatherEach(sheet, context, { columns: COLUMNS, dateFields: ['start', 'end'] }, (row, dates) => {
      const value = readCode(row, sheet.decimalMark(), dates);
      if (value.pausedBecause)
        context.findings.warn(
          warningAbout(row.number, value.code, `It comes in paused. ${value.pausedBecause}`),
        );
      return { key: value.code, value };
    }),
};
