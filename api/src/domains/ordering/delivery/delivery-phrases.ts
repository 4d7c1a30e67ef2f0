import type { DeliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import {
  WEEKDAYS,
  type DeliveryDays,
  type DeliveryRules,
  type Weekday,
} from '@afiya/contracts/cart-checkout/delivery-rules';
import type { Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { formatClock } from '../../../core/dubai-time';
import { formatList } from '../../../core/language/lists';
import type { Translator } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';

// The parts of the delivery rules that several sentences name.

const WEEKDAY_NAMES: Record<Weekday, string> = {
  sun: msg('Sunday'),
  mon: msg('Monday'),
  tue: msg('Tuesday'),
  wed: msg('Wednesday'),
  thu: msg('Thursday'),
  fri: msg('Friday'),
  sat: msg('Saturday'),
};

export function nameWeekdays(days: Weekday[], t: Translator): string {
  // The week starts on Monday.
  const inOrder = [...WEEKDAYS.slice(1), WEEKDAYS[0]].filter((day) => days.includes(day));
  return formatList(
    inOrder.map((day) => t(WEEKDAY_NAMES[day])),
    t.locale,
  );
}

export function nameEmirates(emirates: Emirate[], t: Translator): string {
  return formatList(
    emirates.map((emirate) => t(emirate)),
    t.locale,
  );
}

/** "free", "AED 15.75" or "AED 15.75, free from AED 200.00". */
export function describeRate({ fee, freeFrom }: DeliveryRate, t: Translator): string {
  const aed = (dirhams: number) => formatAed(toFils(dirhams), t.locale);
  if (freeFrom === 0) return t('free');
  if (freeFrom === null) return aed(fee);
  return t('{fee}, free from {total}', { fee: aed(fee), total: aed(freeFrom) });
}

/** "1 to 2 days". They are called working days once some are not. */
export function describeDays(
  { min, max }: DeliveryDays,
  rules: DeliveryRules,
  t: Translator,
): string {
  if (rules.days_off.length > 0) {
    return min === max
      ? t('{max, plural, one {# working day} other {# working days}}', { max })
      : t('{max, plural, other {{min} to # working days}}', { min, max });
  }
  return min === max
    ? t('{max, plural, one {# day} other {# days}}', { max })
    : t('{max, plural, other {{min} to # days}}', { min, max });
}

export function expressHours(
  { express }: DeliveryRules,
  t: Translator,
): { from: string; until: string } {
  const time = (value: string) => formatClock(value, t.locale, { inFull: true });
  return { from: time(express.from), until: time(express.until) };
}

function storeTimes({ store }: DeliveryRules, t: Translator) {
  return {
    opens: formatClock(store.opens, t.locale),
    closes: formatClock(store.closes, t.locale),
    days: nameWeekdays(store.closed_on, t),
  };
}

export function describeStore(
  rules: DeliveryRules,
  t: Translator,
): { hours: string; times: string; pickup: string } {
  const { days, ...times } = storeTimes(rules, t);
  return days
    ? {
        hours: t('Open {opens} to {closes}, except {days}', { ...times, days }),
        times: t('{opens} to {closes}, except {days}', { ...times, days }),
        pickup: t('Store pickup is free, from {opens} to {closes} except {days}.', {
          ...times,
          days,
        }),
      }
    : {
        hours: t('Open 7 days a week, {opens} to {closes}', times),
        times: t('{opens} to {closes}, 7 days a week', times),
        pickup: t('Store pickup is free, 7 days a week from {opens} to {closes}.', times),
      };
}
