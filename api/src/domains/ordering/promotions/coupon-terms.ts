import { msg } from '@afiya/contracts/i18n/msg';
import { dubaiDay, formatDate } from '../../../core/dubai-time';
import type { Wording } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';

/** A promo code's terms. Amounts are fils, and days are `YYYY-MM-DD` in Dubai. */
export interface CodeTerms {
  code: string;
  /** Hundredths of a percent. A code has this, `amountOff`, or only free delivery. */
  basisPointsOff: number | null;
  amountOff: number | null;
  minTotal: number | null;
  maxUses: number | null;
  uses: number;
  startsOn: string | null;
  endsOn: string | null;
  paused?: boolean;
  excludesReduced?: boolean;
  freeDelivery?: boolean;
  /** Those of the cart's products that it covers. Without this, it covers all. */
  productIds?: number[];
}

/** What a code asks of a line. */
export interface CoveredLine {
  productId?: number;
  regularPrice?: number;
}

/** A discount with no code and no conditions, which is rounded and spread as a code's is. */
export const plainDiscount = (
  off: Partial<Pick<CodeTerms, 'basisPointsOff' | 'amountOff'>>,
): CodeTerms => ({
  code: '',
  basisPointsOff: null,
  amountOff: null,
  minTotal: null,
  maxUses: null,
  uses: 0,
  startsOn: null,
  endsOn: null,
  ...off,
});

export interface CodeRefusal {
  code: string;
  message: Wording;
}

export type CustomerLimit = 'coupon_first_order' | 'coupon_customer_limit';

const WITH_OFFER = msg('Discount codes cannot be applied when Buy 1 Get 1 items are in your cart');

export function unknownCode(code: string): CodeRefusal {
  return { code: 'coupon_unknown', message: (t) => t('We do not have the code {code}', { code }) };
}

/** Why no cart can use the code at this moment, if so. */
export function whyNotNow(terms: CodeTerms, now: Date): CodeRefusal | null {
  const { code, startsOn, endsOn, maxUses, uses } = terms;
  const today = dubaiDay(now);
  if (terms.paused) {
    return {
      code: 'coupon_paused',
      message: (t) => t('The code {code} cannot be used at the moment', { code }),
    };
  }
  if (startsOn && today < startsOn) {
    return {
      code: 'coupon_not_started',
      message: (t) =>
        t('The code {code} starts on {date}', { code, date: formatDate(startsOn, t.locale) }),
    };
  }
  if (endsOn && today > endsOn) {
    return {
      code: 'coupon_expired',
      message: (t) =>
        t('The code {code} expired on {date}', { code, date: formatDate(endsOn, t.locale) }),
    };
  }
  if (maxUses !== null && uses >= maxUses) {
    return {
      code: 'coupon_used_up',
      message: (t) => t('The code {code} has been used up', { code }),
    };
  }
  return null;
}

const isInScope = ({ productIds }: CodeTerms, line: CoveredLine): boolean =>
  productIds?.some((id) => id === line.productId) ?? true;

export const isCovered = (terms: CodeTerms, line: CoveredLine): boolean =>
  isInScope(terms, line) && !(terms.excludesReduced && line.regularPrice !== undefined);

function whyNoneCovered(terms: CodeTerms, lines: CoveredLine[]): CodeRefusal | null {
  const { code } = terms;
  if (lines.length === 0 || lines.some((line) => isCovered(terms, line))) return null;
  return lines.some((line) => isInScope(terms, line))
    ? {
        code: 'coupon_reduced_items',
        message: (t) => t('The code {code} is not for items that are already reduced', { code }),
      }
    : {
        code: 'coupon_other_products',
        message: (t) =>
          t('The code {code} is for selected products, and your cart has none of them', { code }),
      };
}

export function whyNotForCart(
  terms: CodeTerms,
  cart: { goods: number; hasOffer: boolean; lines: CoveredLine[] },
): CodeRefusal | null {
  const { code, minTotal } = terms;
  if (cart.hasOffer) return { code: 'coupon_with_offer', message: WITH_OFFER };
  const uncovered = whyNoneCovered(terms, cart.lines);
  if (uncovered) return uncovered;
  if (minTotal !== null && cart.goods < minTotal) {
    const message: Wording = (t) =>
      t('The code {code} needs a cart of {amount} or more', {
        code,
        amount: formatAed(minTotal, t.locale),
      });
    return { code: 'coupon_min_total', message };
  }
  return null;
}

/** What the code takes off the goods: a percentage is rounded half up, and never more than they cost. */
export function amountOff(terms: CodeTerms, goods: number): number {
  const share = (BigInt(goods) * BigInt(terms.basisPointsOff ?? 0) + 5000n) / 10_000n;
  return Math.min(terms.amountOff ?? Number(share), goods);
}
