import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import {
  atDubaiHour,
  DAY,
  formatDay,
  formatTime,
  HOUR,
  later,
  MINUTE,
} from '../../../core/dubai-time';
import type { Translator } from '../../../core/language/translator';

/** The hours, in Dubai, in which work on an order can start, and how long it then takes. */
const SAME_DAY = {
  express: { from: 9, until: 18, hours: 4 },
  // The store closes at 22:00.
  pickup: { from: 10, until: 20, hours: 2 },
};

export const EXPRESS_HOURS = msg(
  'Express Delivery is available for orders from 09:00 AM to 06:00 PM',
);

export function isExpressOpen(now: Date): boolean {
  const { from, until } = SAME_DAY.express;
  return now >= atDubaiHour(now, from) && now <= atDubaiHour(now, until);
}

/** The latest that an order placed now should arrive, or be ready. */
export function promisedBy(method: DeliveryMethod, now: Date): Date {
  if (method === 'standard') return atDubaiHour(later(now, 2 * DAY), 22);
  const { from, until, hours } = SAME_DAY[method];
  const opening = atDubaiHour(now > atDubaiHour(now, until) ? later(now, DAY) : now, from);
  const start = Math.max(opening.getTime(), Math.floor(now.getTime() / MINUTE) * MINUTE);
  return new Date(start + hours * HOUR);
}

export function describePromise(method: DeliveryMethod, by: Date, t: Translator): string {
  const day = formatDay(by, t.locale);
  if (method === 'standard')
    return t('Arrives {first} or {last}', {
      first: formatDay(later(by, -DAY), t.locale),
      last: day,
    });
  const values = { time: formatTime(by, t.locale), day };
  return method === 'pickup'
    ? t('Ready by {time} on {day}', values)
    : t('Arrives by {time} on {day}', values);
}
