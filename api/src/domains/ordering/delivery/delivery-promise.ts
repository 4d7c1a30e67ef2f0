import {
  minutesOf,
  minutesOfEnd,
  standardDays,
  WEEKDAYS,
  type DeliveryRules,
  type Weekday,
} from '@afiya/contracts/cart-checkout/delivery-rules';
import type { DeliveryMethod, Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import {
  atDubaiHour,
  DAY,
  dubaiDay,
  formatDay,
  formatTime,
  HOUR,
  later,
  MINUTE,
} from '../../../core/dubai-time';
import type { Translator } from '../../../core/language/translator';

/** When an order should arrive or be ready. Only standard delivery has a first day. */
export interface DeliveryPromise {
  promisedFrom: Date | null;
  promisedBy: Date;
}

/** The hour by which a standard delivery's last day is over. */
const LAST_DELIVERY_HOUR = 22;

const atMinute = (day: Date, minutes: number) => later(atDubaiHour(day, 0), minutes * MINUTE);

function isOpenOn(day: Date, closed: Weekday[], { holidays }: DeliveryRules): boolean {
  const date = dubaiDay(day);
  const weekday = WEEKDAYS[new Date(date).getUTCDay()];
  return !holidays.includes(date) && !closed.some((each) => each === weekday);
}

/** The rules always leave a weekday open, and holidays are finite. */
function nextOpenDay(after: Date, closed: Weekday[], rules: DeliveryRules): Date {
  let day = later(after, DAY);
  while (!isOpenOn(day, closed, rules)) day = later(day, DAY);
  return day;
}

export function isDeliveryDay(rules: DeliveryRules, now: Date): boolean {
  return isOpenOn(now, rules.days_off, rules);
}

export function isExpressOpen(rules: DeliveryRules, now: Date): boolean {
  const { from, until } = rules.express;
  return (
    isDeliveryDay(rules, now) &&
    now >= atMinute(now, minutesOf(from)) &&
    now <= atMinute(now, minutesOfEnd(until))
  );
}

function standardPromise(rules: DeliveryRules, now: Date, emirate?: Emirate): DeliveryPromise {
  const next = (day: Date) => nextOpenDay(day, rules.days_off, rules);
  const isLate = rules.cutoff !== '' && now > atMinute(now, minutesOf(rules.cutoff));
  const start = isLate || !isDeliveryDay(rules, now) ? next(now) : now;
  const after = (days: number): Date => (days > 0 ? next(after(days - 1)) : start);
  const { min, max } = standardDays(rules, emirate);
  return {
    promisedFrom: atDubaiHour(after(min), LAST_DELIVERY_HOUR),
    promisedBy: atDubaiHour(after(max), LAST_DELIVERY_HOUR),
  };
}

/** The minutes of a day in which work on an order can start, and how long it then takes. */
function workingSpan(
  { express, pickup, store, days_off }: DeliveryRules,
  method: 'express' | 'pickup',
) {
  return method === 'express'
    ? {
        from: minutesOf(express.from),
        until: minutesOfEnd(express.until),
        hours: express.hours,
        closed: days_off,
      }
    : {
        from: minutesOf(store.opens),
        until: minutesOfEnd(store.closes) - pickup.hours * 60,
        hours: pickup.hours,
        closed: store.closed_on,
      };
}

/** For an order placed now. Without an emirate, it holds for all that are served. */
export function promiseFor(
  rules: DeliveryRules,
  method: DeliveryMethod,
  now: Date,
  emirate?: Emirate,
): DeliveryPromise {
  if (method === 'standard') return standardPromise(rules, now, emirate);

  const { from, until, hours, closed } = workingSpan(rules, method);
  const isToday = isOpenOn(now, closed, rules) && now <= atMinute(now, until);
  const opening = atMinute(isToday ? now : nextOpenDay(now, closed, rules), from);
  const start = Math.max(opening.getTime(), Math.floor(now.getTime() / MINUTE) * MINUTE);
  return { promisedFrom: null, promisedBy: new Date(start + hours * HOUR) };
}

export function describePromise(
  method: DeliveryMethod,
  { promisedFrom, promisedBy }: DeliveryPromise,
  t: Translator,
): string {
  const day = formatDay(promisedBy, t.locale);
  if (method !== 'standard') {
    const values = { time: formatTime(promisedBy, t.locale), day };
    return method === 'pickup'
      ? t('Ready by {time} on {day}', values)
      : t('Arrives by {time} on {day}', values);
  }

  // An order that was stored with no first day was promised two.
  const dayBefore = later(promisedBy, -DAY);
  const from = promisedFrom ?? dayBefore;
  if (from >= promisedBy) return t('Arrives {day}', { day });
  const span = { first: formatDay(from, t.locale), last: day };
  return from >= dayBefore
    ? t('Arrives {first} or {last}', span)
    : t('Arrives between {first} and {last}', span);
}
