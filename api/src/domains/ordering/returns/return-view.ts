import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { ReturnStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { dubaiDay } from '../../../core/dubai-time';
import type { Translator } from '../../../core/language/translator';
import { lineIdOf } from '../orders/line-units';
import type { OrderRow } from '../orders/order-tables';
import { lastReturnDay, returnableUnits, type ReturnWindow } from './return-units';

export const RETURN_LABELS: Record<ReturnStatus, string> = {
  requested: msg('Return requested'),
  approved: msg('Return approved'),
  declined: msg('Return declined'),
  received: msg('Return received'),
  refunded: msg('Return refunded'),
  replaced: msg('Replacement ordered'),
};

export function viewReturns(
  order: OrderRow,
  t: Translator,
  { days, now }: ReturnWindow,
): Pick<Order, 'returns' | 'returnable'> {
  if (order.status !== 'delivered' || order.formerNumber) return {};
  const lineIds = new Map(order.lines.map((line, at) => [line.variantId, lineIdOf(line, at)]));
  const quantities = order.lines.map((line) => returnableUnits(order, line));
  const until = lastReturnDay(order, days);
  return {
    returnable:
      dubaiDay(now) <= until && quantities.some(Boolean) ? { until, quantities } : undefined,
    returns: order.returns.map(
      ({ id, status, requestedAt, lines, reason, reply, refunded, replacement }) => ({
        id,
        status,
        status_label: t(RETURN_LABELS[status]),
        requested_at: requestedAt,
        lines: lines.map(({ variantId, quantity }) => ({
          line_id: lineIds.get(variantId) as number,
          quantity,
        })),
        reason,
        reply,
        refunded: refunded === undefined ? undefined : fromFils(refunded),
        replacement,
      }),
    ),
  };
}
