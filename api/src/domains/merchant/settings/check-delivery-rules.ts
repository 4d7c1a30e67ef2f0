import {
  minutesOf,
  minutesOfEnd,
  servedEmirates,
  WEEKDAYS,
  type DeliveryDays,
  type DeliveryRules,
  type EmirateRule,
  type Weekday,
} from '@afiya/contracts/cart-checkout/delivery-rules';
import { EMIRATES } from '@afiya/contracts/cart-checkout/vocabulary';
import { Refusal } from '../../../core/http/refusal';

/** Without repeats, in their natural order, and without the emirates that are like any other. */
export function tidyRules(rules: DeliveryRules): DeliveryRules {
  const weekdays = (days: Weekday[]) => WEEKDAYS.filter((day) => days.includes(day));
  const own = EMIRATES.flatMap((emirate) => {
    const { delivers, ...rest } = rules.emirates[emirate] ?? {};
    const rule: EmirateRule = delivers === false ? { delivers, ...rest } : rest;
    return Object.keys(rule).length > 0 ? [[emirate, rule] as const] : [];
  });
  return {
    ...rules,
    days_off: weekdays(rules.days_off),
    holidays: [...new Set(rules.holidays)].sort(),
    emirates: Object.fromEntries(own),
    express: {
      ...rules.express,
      emirates: EMIRATES.filter((each) => rules.express.emirates.includes(each)),
    },
    store: { ...rules.store, closed_on: weekdays(rules.store.closed_on) },
  };
}

/** Refuses tidy rules whose parts are each well formed, but do not fit together. */
export function checkRules(rules: DeliveryRules): void {
  const { express, pickup, store } = rules;
  const served = servedEmirates(rules);
  const stranded = express.emirates.find((emirate) => !served.includes(emirate));
  const openMinutes = minutesOfEnd(store.closes) - minutesOf(store.opens);
  const isBackwards = (days?: DeliveryDays) => Boolean(days && days.max < days.min);
  const backwards = 'Must be at least the fewest days';

  const checks: [field: string, isWrong: boolean, message: string][] = [
    ['days.max', isBackwards(rules.days), backwards],
    ...EMIRATES.map((emirate): [string, boolean, string] => [
      `emirates.${emirate}.days.max`,
      isBackwards(rules.emirates[emirate]?.days),
      backwards,
    ]),
    ['cutoff', rules.cutoff === '00:00', 'For orders until midnight, leave the cut-off empty'],
    [
      'days_off',
      rules.days_off.length === WEEKDAYS.length,
      'Leave at least one day for deliveries',
    ],
    [
      'express.emirates',
      Boolean(stranded),
      `You do not deliver to ${stranded}, so express cannot go there`,
    ],
    [
      'express.until',
      minutesOfEnd(express.until) <= minutesOf(express.from),
      'Must be after the first order, and by midnight',
    ],
    ['store.closes', openMinutes <= 0, 'Must be after the store opens, and by midnight'],
    ['store.closed_on', store.closed_on.length === WEEKDAYS.length, 'Leave at least one day open'],
    [
      'pickup.hours',
      pickup.offered && openMinutes > 0 && pickup.hours * 60 > openMinutes,
      'Must fit within the hours that the store is open',
    ],
    [
      'pickup.offered',
      !pickup.offered && served.length === 0,
      'Offer pickup, or deliver to at least one emirate',
    ],
  ];
  const wrong = checks.filter(([, isWrong]) => isWrong);
  if (!wrong[0]) return;
  const errors = Object.fromEntries(wrong.map(([field, , message]) => [field, [message]]));
  throw new Refusal(422, 'invalid_input', `${wrong[0][0]}: ${wrong[0][2]}`, errors);
}
