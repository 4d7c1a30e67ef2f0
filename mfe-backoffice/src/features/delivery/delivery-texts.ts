import type { ManagedDelivery, updateDeliveryRules } from '@afiya/contracts/backoffice/delivery';
import { WEEKDAYS, type EmirateRule } from '@afiya/contracts/cart-checkout/delivery-rules';
import { EMIRATES, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import type { EndpointInput } from '@afiya/contracts/common/endpoint';
import { missing, readAmount, readCount } from '../../shared/forms/number-parsing';

/** Every control's text, by the path of its value in the API's body. A tick is `on`, and a list has commas. */
export type DeliveryTexts = Record<string, string>;

type Body = EndpointInput<typeof updateDeliveryRules>['body'];

export const listIn = (text = ''): string[] => text.split(',').filter(Boolean);

function feeTexts(prefix: '' | 'express_', stored: ManagedDelivery): DeliveryTexts {
  const threshold = stored[`${prefix}free_delivery_threshold`];
  const choice = threshold > 0 ? 'from' : 'always';
  return {
    [`${prefix}delivery_fee`]: String(stored[`${prefix}delivery_fee`]),
    [`${prefix}free`]: stored[`${prefix}free_delivery_never`] ? 'never' : choice,
    [`${prefix}free_delivery_threshold`]: String(threshold || ''),
  };
}

function emirateTexts(emirate: Emirate, rule: EmirateRule = {}): DeliveryTexts {
  const { delivers = true, fee, free_from: from, days } = rule;
  const isOwn = fee !== undefined || from !== undefined || days !== undefined;
  const free = from === 'never' ? from : from ? 'from' : 'always';
  const at = `emirates.${emirate}`;
  return {
    [at]: delivers ? (isOwn ? 'own' : 'usual') : 'none',
    [`${at}.fee`]: String(fee ?? ''),
    [`${at}.free`]: from === undefined ? 'usual' : free,
    [`${at}.free_from`]: free === 'from' ? String(from) : '',
    [`${at}.days.min`]: String(days?.min ?? ''),
    [`${at}.days.max`]: String(days?.max ?? ''),
  };
}

export function deliveryTexts(stored: ManagedDelivery): DeliveryTexts {
  const { days, express, pickup, store } = stored;
  return {
    ...feeTexts('', stored),
    ...feeTexts('express_', stored),
    ...Object.fromEntries(
      EMIRATES.flatMap((each) => Object.entries(emirateTexts(each, stored.emirates[each]))),
    ),
    'days.min': String(days.min),
    'days.max': String(days.max),
    cutoff: stored.cutoff,
    days_off: stored.days_off.join(),
    holidays: stored.holidays.join(),
    new_holiday: '',
    'express.emirates': express.emirates.join(),
    'express.from': express.from,
    'express.until': express.until,
    'express.hours': String(express.hours),
    'pickup.offered': pickup.offered ? 'on' : '',
    'pickup.hours': String(pickup.hours),
    'store.opens': store.opens,
    'store.closes': store.closes,
    'store.closed_on': store.closed_on.join(),
  };
}

const count = (texts: DeliveryTexts, name: string) =>
  readCount(name, texts[name]) ?? missing(name, 'Enter a number');

/** The total from which delivery is free, by the choice beside it. */
function freeFrom(texts: DeliveryTexts, choice: string, name: string): number | 'never' {
  if (texts[choice] !== 'from') return texts[choice] === 'never' ? 'never' : 0;
  return (
    readAmount(name, texts[name]) ||
    missing(name, 'Enter an amount above 0, or choose Never or Always')
  );
}

function fees(prefix: '' | 'express_', texts: DeliveryTexts): Body {
  const [fee, threshold] = [`${prefix}delivery_fee`, `${prefix}free_delivery_threshold`];
  const amount = readAmount(fee, texts[fee]) ?? missing(fee, 'Enter the fee, or 0 for none');
  const from = freeFrom(texts, `${prefix}free`, threshold);
  return {
    [fee]: amount,
    [`${prefix}free_delivery_never`]: from === 'never',
    ...(from !== 'never' && { [threshold]: from }),
  };
}

/** A blank field is as everywhere else. */
function emirateRule(emirate: Emirate, texts: DeliveryTexts): EmirateRule {
  const at = `emirates.${emirate}`;
  if (texts[at] !== 'own') return texts[at] === 'none' ? { delivers: false } : {};
  const hasDays = texts[`${at}.days.min`] || texts[`${at}.days.max`];
  return {
    fee: readAmount(`${at}.fee`, texts[`${at}.fee`]) ?? undefined,
    free_from:
      texts[`${at}.free`] === 'usual'
        ? undefined
        : freeFrom(texts, `${at}.free`, `${at}.free_from`),
    days: hasDays
      ? { min: count(texts, `${at}.days.min`), max: count(texts, `${at}.days.max`) }
      : undefined,
  };
}

/** Throws the error of the first number that cannot be read. The API judges the rest. */
export function deliveryBody(texts: DeliveryTexts): Body {
  const text = (name: string) => texts[name] ?? '';
  const among = <Item extends string>(all: readonly Item[], name: string) =>
    all.filter((each) => listIn(texts[name]).includes(each));
  return {
    ...fees('', texts),
    days: { min: count(texts, 'days.min'), max: count(texts, 'days.max') },
    emirates: Object.fromEntries(EMIRATES.map((each) => [each, emirateRule(each, texts)])),
    cutoff: text('cutoff'),
    days_off: among(WEEKDAYS, 'days_off'),
    // A day that was picked and not yet added is meant too.
    holidays: listIn(`${text('holidays')},${text('new_holiday')}`),
    ...fees('express_', texts),
    express: {
      emirates: among(EMIRATES, 'express.emirates'),
      from: text('express.from'),
      until: text('express.until'),
      hours: count(texts, 'express.hours'),
    },
    pickup: { offered: Boolean(texts['pickup.offered']), hours: count(texts, 'pickup.hours') },
    store: {
      opens: text('store.opens'),
      closes: text('store.closes'),
      closed_on: among(WEEKDAYS, 'store.closed_on'),
    },
  };
}
