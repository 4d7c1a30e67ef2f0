import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { ReturnStatus } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Translator } from '../../../core/language/translator';
import type { KnownBatches } from '../batches/line-batches';
import { lineIdOf } from '../orders/line-units';
import type { OrderRow } from '../orders/order-tables';
import { returnOffer } from './return-offer';
import type { ReturnWindow } from './return-units';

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
  window: ReturnWindow,
  known: KnownBatches,
): Pick<Order, 'returns' | 'returnable'> {
  if (order.status !== 'delivered' || order.formerNumber) return {};
  const lineIds = new Map(order.lines.map((line, at) => [line.variantId, lineIdOf(line, at)]));

  return {
    returnable: returnOffer(order, window, known),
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
