import type { Order } from '@afiya/contracts/cart-checkout/order';
import { DAY, dubaiDay, later } from '../../../core/dubai-time';
import { unitsOfShare } from '../../catalog';
import { sharesOf, type KnownBatches } from '../batches/line-batches';
import type { OrderRow } from '../orders/order-tables';
import { caseOf, recallsOf } from '../recalls/recall-cases';
import { lastReturnDay, returnableUnits, unitsAwaited, type ReturnWindow } from './return-units';

const DAYS_AFTER_A_RECALL = 365;

/** What its shopper may ask to return today: anything within the window, and recalled units for a year. */
export function returnOffer(
  order: OrderRow,
  { days, now }: ReturnWindow,
  known: KnownBatches,
): Order['returnable'] {
  const [today, lastDay] = [dubaiDay(now), lastReturnDay(order, days)];
  const recalls = recallsOf(order, known).flatMap(({ batch: { id, recallNotice }, line }) => {
    if (recallNotice?.remedy !== 'return' || caseOf(order, id)?.settledAt) return [];
    const until = dubaiDay(later(new Date(recallNotice.at), DAYS_AFTER_A_RECALL * DAY));
    return today <= until ? [{ line, until, units: unitsOfShare(sharesOf(order, line), id) }] : [];
  });
  const quantities = order.lines.map((line) => {
    const most = returnableUnits(order, line);
    if (today <= lastDay) return most;
    const recalled = recalls.reduce((sum, each) => sum + (each.line === line ? each.units : 0), 0);
    return Math.max(0, Math.min(most, recalled - unitsAwaited(order, line.variantId)));
  });
  const until = today <= lastDay ? lastDay : recalls.map((each) => each.until).sort()[0];
  return until && quantities.some(Boolean) ? { until, quantities } : undefined;
}
