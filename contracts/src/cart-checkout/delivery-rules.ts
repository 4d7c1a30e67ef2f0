// Free of zod, so that any page can import it.
import type { DeliveryRate, DeliverySettings } from './delivery-rate';
import { EMIRATES, type Emirate } from './vocabulary';

/** In the order of `Date.getUTCDay`. */
export const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
export type Weekday = (typeof WEEKDAYS)[number];

/** Working days from the order to the door. */
export interface DeliveryDays {
  min: number;
  max: number;
}

/** Standard delivery to one emirate. What it leaves out is as everywhere else. */
export interface EmirateRule {
  /** False for no delivery there, express included. */
  delivers?: boolean;
  fee?: number;
  free_from?: number | 'never';
  days?: DeliveryDays;
}

/** Times are Dubai's, as `HH:MM`, and dates are `YYYY-MM-DD`. */
export interface DeliveryRules {
  days: DeliveryDays;
  /** A later order counts as the next working day's. Empty for none. */
  cutoff: string;
  /** Nothing is delivered on these. */
  days_off: Weekday[];
  /** Nothing is delivered or collected on these. */
  holidays: string[];
  emirates: Partial<Record<Emirate, EmirateRule>>;
  /** With no emirates, express is not offered. */
  express: { emirates: Emirate[]; from: string; until: string; hours: number };
  /** `hours` is how long an order takes to prepare. */
  pickup: { offered: boolean; hours: number };
  store: { opens: string; closes: string; closed_on: Weekday[] };
}

export const DEFAULT_DELIVERY_RULES: DeliveryRules = {
  days: { min: 1, max: 2 },
  cutoff: '',
  days_off: [],
  holidays: [],
  emirates: {},
  express: { emirates: ['Dubai'], from: '09:00', until: '18:00', hours: 4 },
  pickup: { offered: true, hours: 2 },
  store: { opens: '10:00', closes: '22:00', closed_on: [] },
};

/** The fees that hold everywhere, and the rules that refine them. */
export type DeliveryTerms = DeliverySettings & { delivery_rules: DeliveryRules };

export function minutesOf(time: string): number {
  return Number(time.slice(0, 2)) * 60 + Number(time.slice(3));
}

/** As the end of a span, `00:00` is the midnight that ends the day. */
export function minutesOfEnd(time: string): number {
  return minutesOf(time) || 24 * 60;
}

export function servedEmirates({ emirates }: Pick<DeliveryRules, 'emirates'>): Emirate[] {
  return EMIRATES.filter((emirate) => emirates[emirate]?.delivers !== false);
}

/** Without an emirate, the rate of those that have no rule of their own. */
export function standardRate(shop: DeliveryTerms, emirate?: Emirate): DeliveryRate {
  const own = emirate && shop.delivery_rules.emirates[emirate];
  const { fee = shop.delivery_fee, free_from: from } = own ?? {};
  const usual = shop.free_delivery_never ? 'never' : shop.free_delivery_threshold;
  const freeFrom = from ?? usual;
  if (fee === 0 || freeFrom === 0) return { fee, freeFrom: 0 };
  return { fee, freeFrom: freeFrom === 'never' ? null : freeFrom };
}

/** Without an emirate, a span that holds for every one that is served. */
export function standardDays(rules: DeliveryRules, emirate?: Emirate): DeliveryDays {
  const spans = (emirate ? [emirate] : servedEmirates(rules)).map(
    (each) => rules.emirates[each]?.days ?? rules.days,
  );
  if (spans.length === 0) return rules.days;
  return {
    min: Math.min(...spans.map(({ min }) => min)),
    max: Math.max(...spans.map(({ max }) => max)),
  };
}

export function isSameRate(a: DeliveryRate, b: DeliveryRate): boolean {
  return a.freeFrom === b.freeFrom && (a.freeFrom === 0 || a.fee === b.fee);
}

/** Whether a total can be known only with the emirate. */
export function hasFeesByEmirate(shop: DeliveryTerms): boolean {
  return servedEmirates(shop.delivery_rules).some(
    (emirate) => !isSameRate(standardRate(shop, emirate), standardRate(shop)),
  );
}
