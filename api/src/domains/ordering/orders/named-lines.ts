import { msg } from '@afiya/contracts/i18n/msg';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { lineIdOf } from './line-units';
import type { OrderLine, OrderRow, RefundedLine } from './order-tables';

interface LineName {
  variant_id?: number;
  line_id?: number;
}

/** Gives each entry its variant's id, whichever way it names its line. A variant that is new to the order passes. */
export function withVariantIds<Entry extends LineName>(
  { lines }: OrderRow,
  entries: Entry[],
): (Entry & { variantId: number })[] {
  const named = entries.map((entry) => {
    const { variant_id: given, line_id: lineId } = entry;
    const variantId =
      lineId === undefined
        ? given
        : lines.find((line, at) => lineIdOf(line, at) === lineId)?.variantId;
    if (given === undefined && lineId === undefined)
      throw invalidField('lines', 'Name each item by line_id or variant_id');
    if (variantId === undefined || variantId !== (given ?? variantId)) throw notInOrder();
    return { ...entry, variantId };
  });
  if (new Set(named.map(({ variantId }) => variantId)).size < named.length)
    throw invalidField('lines', msg('An item is named twice'));
  return named;
}

const notInOrder = (): Refusal => invalidField('lines', msg('That item is not in this order'));

export function requireLine({ lines }: OrderRow, variantId: number): OrderLine {
  const line = lines.find((each) => each.variantId === variantId);
  if (!line) throw notInOrder();
  return line;
}

export function namedUnits(
  order: OrderRow,
  entries: (LineName & { quantity: number })[],
): RefundedLine[] {
  return withVariantIds(order, entries).map(({ variantId, quantity }) => ({ variantId, quantity }));
}
