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
import { unknownCode } from '../promotions/coupon-terms';
import { findCoupon } from '../promotions/coupons';
import { quantityOf } from './cart-store';
import type { CartLine, CartRow } from './cart-tables';
import type { Notice } from './notices';
import { priceCart, type PricedCart } from './price-cart';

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

export function limitOf(offer: Offer, cart: Pick<CartRow, 'hold'> | null): number {
  if (offer.available === null) return MAX_QUANTITY;
  const held = quantityOf(cart?.hold?.lines, offer.variantId);
  return Math.max(0, Math.min(offer.available + held, MAX_QUANTITY));
}

/** Changes nothing. */
export async function reviewCart(
  db: Db,
  cart: Pick<CartRow, 'lines' | 'couponCode' | 'hold'>,
  shop: EditableSettings,
  now: Date,
  emirate?: Emirate,
): Promise<Review> {
  const offers = await readOffers(
    db,
    cart.lines.map((line) => line.variantId),
    now,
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

  const coupon = cart.couponCode ? await findCoupon(db, cart.couponCode) : null;
  const ownUses = coupon && cart.hold?.couponCode === coupon.code ? 1 : 0;
  const priced = priceCart({
    lines,
    code: coupon && { ...coupon, uses: coupon.uses - ownUses },
    rates: deliveryRates(shop, emirate),
    now,
  });
  const codeRefusal =
    cart.couponCode && !coupon ? unknownCode(cart.couponCode) : priced.codeRefusal;
  return {
    ...priced,
    codeRefusal,
    couponCode: coupon && !codeRefusal ? coupon.code : null,
    stockNotices,
    priceNotices,
    quotedBy: { shop, emirate, now },
  };
}
