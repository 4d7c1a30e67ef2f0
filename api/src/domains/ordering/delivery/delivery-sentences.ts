import { deliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import {
  servedEmirates,
  standardDays,
  standardRate,
  type DeliveryTerms,
} from '@afiya/contracts/cart-checkout/delivery-rules';
import { EMIRATES, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Settings } from '@afiya/contracts/shell/settings';
import { formatClock } from '../../../core/dubai-time';
import type { Translator } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import {
  describeDays,
  describeRate,
  describeStore,
  expressHours,
  nameEmirates,
  nameWeekdays,
} from './delivery-phrases';

type Sentences<Key extends keyof Settings> = Required<Pick<Settings, Key>>;

const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The served emirates, gathered by what standard delivery to them is like. */
function groupEmirates(shop: DeliveryTerms, describe: (emirate: Emirate) => string) {
  const groups = new Map<string, Emirate[]>();
  for (const emirate of servedEmirates(shop.delivery_rules)) {
    const text = describe(emirate);
    groups.set(text, [...(groups.get(text) ?? []), emirate]);
  }
  return [...groups].map(([text, emirates]) => ({ text, emirates }));
}

/** It promises free delivery only from a total that earns it in every emirate that it names. */
function headline(shop: DeliveryTerms, t: Translator): string {
  const served = servedEmirates(shop.delivery_rules);
  const thresholds = served.map((emirate) => standardRate(shop, emirate).freeFrom ?? Infinity);
  const freeFrom = Math.max(...thresholds);
  const total = freeFrom < Infinity ? formatAed(toFils(freeFrom), t.locale) : '';
  if (served.length === EMIRATES.length) {
    if (!total) return t('Delivery across the UAE');
    return freeFrom
      ? t('Free delivery across the UAE from {total}', { total })
      : t('Free delivery across the UAE');
  }
  const places = served.length > 2 ? t('most of the UAE') : nameEmirates(served, t);
  const where = served.length > 2 && served.length < 5 ? t('selected emirates') : places;
  if (!total) return t('Delivery to {where}', { where });
  return freeFrom
    ? t('Free delivery to {where} from {total}', { where, total })
    : t('Free delivery to {where}', { where });
}

function standardSummary(shop: DeliveryTerms, t: Translator): string {
  const rules = shop.delivery_rules;
  const terms = (emirate?: Emirate) => ({
    days: describeDays(standardDays(rules, emirate), rules, t),
    cost: describeRate(standardRate(shop, emirate), t),
  });
  const groups = groupEmirates(shop, (emirate) => JSON.stringify(terms(emirate)));
  return [
    ...groups.map(({ emirates }) =>
      groups.length === 1
        ? t('Standard delivery takes {days}. It is {cost}.', terms(emirates[0]))
        : t('Standard delivery to {places} takes {days}. It is {cost}.', {
            ...terms(emirates[0]),
            places: nameEmirates(emirates, t),
          }),
    ),
    rules.cutoff &&
      t('Orders after {time} count from the next working day.', {
        time: formatClock(rules.cutoff, t.locale),
      }),
    rules.days_off.length > 0 &&
      t('We do not deliver on {days}.', { days: nameWeekdays(rules.days_off, t) }),
  ]
    .filter(Boolean)
    .join(' ');
}

function standardCost(shop: DeliveryTerms, t: Translator): string {
  const [first, ...others] = groupEmirates(shop, (emirate) =>
    describeRate(standardRate(shop, emirate), t),
  );
  if (first && others.length === 0) return capitalised(first.text);
  const fees = servedEmirates(shop.delivery_rules).map((emirate) => {
    const { fee, freeFrom } = standardRate(shop, emirate);
    return freeFrom === 0 ? 0 : toFils(fee);
  });
  const most = formatAed(Math.max(...fees), t.locale);
  return t('Up to {most}, by emirate and order total', { most });
}

function standardSentences(
  shop: DeliveryTerms,
  t: Translator,
): Sentences<
  'delivery_headline' | 'delivery_areas' | 'standard_title' | 'standard_terms' | 'standard_summary'
> {
  const rules = shop.delivery_rules;
  const served = servedEmirates(rules);
  if (served.length === 0)
    return {
      delivery_headline: '',
      delivery_areas: '',
      standard_title: '',
      standard_terms: '',
      standard_summary: '',
    };

  // The capital comes before Al Ain, which is a part of it.
  const places = nameEmirates(
    [...new Set([...served.filter((each) => each === 'Dubai' || each === 'Abu Dhabi'), ...served])],
    t,
  );
  const others = EMIRATES.filter((emirate) => !served.includes(emirate));
  const some =
    others.length < served.length
      ? t('Everywhere but {places}', { places: nameEmirates(others, t) })
      : t('To {places}', { places });
  return {
    delivery_headline: headline(shop, t),
    delivery_areas: t('To {places}. We do not deliver outside the UAE.', { places }),
    standard_title: t('Standard within {days}', {
      days: describeDays(standardDays(rules), rules, t),
    }),
    standard_terms: `${others.length > 0 ? some : t('To every emirate')}\n${standardCost(shop, t)}`,
    standard_summary: standardSummary(shop, t),
  };
}

function expressSentences(
  shop: DeliveryTerms,
  t: Translator,
): Sentences<'express_headline' | 'express_title' | 'express_terms' | 'express_summary'> {
  const { emirates, hours } = shop.delivery_rules.express;
  if (emirates.length === 0)
    return { express_headline: '', express_title: '', express_terms: '', express_summary: '' };

  const places = nameEmirates(emirates, t);
  const times = expressHours(shop.delivery_rules, t);
  const cost = describeRate(deliveryRate(shop, 'express'), t);
  const duration = t('{hours, plural, one {# hour} other {# hours}}', { hours });
  return {
    express_headline: t('{hours, plural, other {#-hour express in {where}}}', {
      hours,
      where: emirates.length > 2 ? t('selected emirates') : places,
    }),
    express_title: t('Express within {duration}', { duration }),
    express_terms: `${t('{places} only, {from} to {until}', { places, ...times })}\n${capitalised(cost)}`,
    express_summary: t(
      'Express delivery takes up to {duration}, in {places} only, for orders from {from} to {until}. It is {cost}.',
      { duration, places, ...times, cost },
    ),
  };
}

/** The rules in words, so that no remote has to know them. They are listed with the settings. */
export function deliverySentences(
  shop: DeliveryTerms,
  t: Translator,
): ReturnType<typeof standardSentences> &
  ReturnType<typeof expressSentences> &
  Sentences<'pickup_headline' | 'pickup_summary' | 'store_hours' | 'store_times'> {
  const store = describeStore(shop.delivery_rules, t);
  const { offered } = shop.delivery_rules.pickup;
  return {
    ...standardSentences(shop, t),
    ...expressSentences(shop, t),
    pickup_headline: offered ? t('Free store pickup') : '',
    pickup_summary: offered ? store.pickup : '',
    store_hours: store.hours,
    store_times: store.times,
  };
}
