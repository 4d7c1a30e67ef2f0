import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { DeliveryTerms } from '@afiya/contracts/cart-checkout/delivery-rules';
import { priceNotice } from '@afiya/contracts/cart-checkout/price-notice';
import { MAX_QUANTITY, type Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import type { Translator, Wording } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import { nameOf, readOffers, type Offer } from '../../catalog';
import { deliveryRates } from '../delivery/delivery-rates';
import { giftNotice } from '../gifts/gift-notice';
import { readRunningGifts, type RunningGift } from '../gifts/running-gifts';
import type { CouponRow } from '../promotions/coupon-tables';
import { reviewCode } from './review-code';
import { quantityOf } from './cart-store';
import type { CartLine, CartRow } from './cart-tables';
import type { Notice } from './notices';
import { priceCart, type Gift, type PricedCart } from './price-cart';

type ReviewedLine = Offer & {
  quantity: number;
  /** The most that this cart can have. */ limit: number;
};

interface StockNotice extends Notice {
  /** The same news, for a cart that has lost the line. */
  removal?: Wording;
}

/** A cart as it could be ordered now, and how that differs from what the shopper put in it. */
export interface Review extends PricedCart<ReviewedLine> {
  couponCode: string | null;
  /** The terms of `couponCode`. */
  coupon: CouponRow | null;
  /** Every gift that is running, in stock or not. */
  gifts: Gift<ReviewedLine>[];
  giftNotice: Notice | null;
  stockNotices: StockNotice[];
  priceNotices: Notice[];
  /** What its delivery was quoted by. */
  quotedBy: { shop: DeliveryTerms; emirate?: Emirate; now: Date };
}

export function stockNotice(offer: Offer | undefined, limit: number): StockNotice {
  if (!offer) {
    return {
      code: 'unavailable',
      message: msg('An item in your cart is no longer sold'),
      removal: msg('An item in your cart is no longer sold, so we took it out of your cart'),
    };
  }
  const named = (t: Translator) => ({ name: nameOf(offer, t.locale), limit });
  if (limit === 0) {
    return {
      code: 'sold_out',
      message: (t) => t('{name} is out of stock', named(t)),
      removal: (t) => t('{name} is out of stock, so we took it out of your cart', named(t)),
    };
  }
  if (limit === offer.shortUnits)
    return {
      code: 'quantity_cut',
      message: (t) =>
        t(
          '{limit, plural, one {Only # of {name} is left at this price} other {Only # of {name} are left at this price}}',
          named(t),
        ),
    };
  return {
    code: 'quantity_cut',
    message: (t) =>
      t(
        '{limit, plural, one {Only # of {name} is available} other {Only # of {name} are available}}',
        named(t),
      ),
  };
}

function changesSince(seen: NonNullable<CartLine['seen']>, offer: Offer): Notice[] {
  const name = (t: Translator) => nameOf(offer, t.locale);
  const notices: Notice[] = [];
  if (seen.unitPrice !== offer.unitPrice)
    notices.push({
      code: 'price_changed',
      message: (t) =>
        priceNotice(
          name(t),
          seen.unitPrice,
          offer.unitPrice,
          (fils) => formatAed(fils, t.locale),
          t,
        ).message,
    });
  if (seen.buyOneGetOne && !offer.buyOneGetOne)
    notices.push({
      code: 'offer_ended',
      message: (t) => t('Buy 1 Get 1 has ended for {name}', { name: name(t) }),
    });
  return notices;
}

function stockFor(offer: Offer, cart: Pick<CartRow, 'hold'> | null): number {
  if (offer.available === null) return MAX_QUANTITY;
  const held = quantityOf(cart?.hold?.lines, offer.variantId);
  return Math.max(0, Math.min(offer.available + held, MAX_QUANTITY));
}

/** How many can be had at the offer's price. */
export function limitOf(offer: Offer, cart: Pick<CartRow, 'hold'> | null): number {
  return Math.min(stockFor(offer, cart), offer.shortUnits ?? Infinity);
}

interface Options {
  gifts?: RunningGift[];
  /** Gives up a markdown whose batch has too few units, rather than cut the line. */
  keepsQuantities?: boolean;
}

/** Changes nothing. */
export async function reviewCart(
  db: Db,
  cart: Pick<CartRow, 'lines' | 'couponCode' | 'hold'> & Partial<CartRow>,
  shop: EditableSettings,
  now: Date,
  emirate?: Emirate,
  { gifts: knownGifts, keepsQuantities }: Options = {},
): Promise<Review> {
  const running = cart.lines.length > 0 ? (knownGifts ?? (await readRunningGifts(db, now))) : [];
  const offers = await readOffers(
    db,
    [...cart.lines, ...running].map((line) => line.variantId),
    now,
    { held: cart.hold?.batches, wanted: keepsQuantities ? cart.lines : [] },
  );
  const lines: ReviewedLine[] = [];
  const stockNotices: StockNotice[] = [];
  const priceNotices: Notice[] = [];
  for (const { variantId, quantity, seen } of cart.lines) {
    const offer = offers.get(variantId);
    const limit = offer ? limitOf(offer, cart) : 0;
    if (quantity > limit) stockNotices.push(stockNotice(offer, limit));
    if (!offer || limit === 0) continue;
    lines.push({ ...offer, quantity: Math.min(quantity, limit), limit });
    if (seen) priceNotices.push(...changesSince(seen, offer));
  }

  const gifts = running.flatMap(({ id, variantId, minTotal }) => {
    const offer = offers.get(variantId);
    if (!offer) return [];
    const limit = stockFor(offer, cart);
    return [{ id, minTotal, stock: limit, line: { ...offer, quantity: 1, limit } }];
  });
  const { coupon, refusal } = await reviewCode(db, cart, lines, now);
  const priced = priceCart({
    lines,
    code: coupon,
    gifts,
    rates: deliveryRates(shop, emirate),
    now,
  });
  const codeRefusal = refusal ?? priced.codeRefusal;
  const held = codeRefusal ? null : coupon;
  return {
    ...priced,
    codeRefusal,
    coupon: held,
    couponCode: held?.code ?? null,
    gifts,
    giftNotice: giftNotice(cart.giftVariantId ?? null, gifts, priced),
    stockNotices,
    priceNotices,
    quotedBy: { shop, emirate, now },
  };
}
