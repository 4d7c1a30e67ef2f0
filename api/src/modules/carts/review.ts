import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import { deliveryRate } from '@afiya/contracts/cart-checkout/delivery-rate';
import { MAX_QUANTITY } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../database/database';
import { priceCart, type DeliveryRates, type PricedCart } from '../../money/price-cart';
import { findCoupon } from '../coupons';
import { nameOf, readOffers, type Offer } from '../stock';
import { quantityOf } from './store';
import type { CartRow } from './tables';

type ReviewedLine = Offer & {
  quantity: number;
  /** The most that this cart can have. */ limit: number;
};

/** A cart as it could be ordered now, and how that differs from what the shopper put in it. */
export interface Review extends PricedCart<ReviewedLine> {
  couponCode: string | null;
  stockNotices: CartNotice[];
}

export function stockNotice(offer: Offer | undefined, limit: number): CartNotice {
  if (!offer) return { code: 'unavailable', message: 'An item in your cart is no longer sold' };
  if (limit === 0) return { code: 'sold_out', message: `${nameOf(offer)} is out of stock` };
  const message = `Only ${limit} of ${nameOf(offer)} ${limit === 1 ? 'is' : 'are'} available`;
  return { code: 'quantity_cut', message };
}

export function limitOf(offer: Offer, cart: Pick<CartRow, 'hold'> | null): number {
  if (offer.available === null) return MAX_QUANTITY;
  const held = quantityOf(cart?.hold?.lines, offer.variantId);
  return Math.max(0, Math.min(offer.available + held, MAX_QUANTITY));
}

export function deliveryRates(shop: EditableSettings): DeliveryRates {
  function inFils(method: keyof DeliveryRates): DeliveryRates['standard'] {
    const { fee, freeFrom } = deliveryRate(shop, method);
    return { fee: toFils(fee), freeFrom: freeFrom === null ? null : toFils(freeFrom) };
  }
  return { standard: inFils('standard'), express: inFils('express') };
}

/** Changes nothing. */
export async function reviewCart(
  db: Db,
  cart: CartRow,
  shop: EditableSettings,
  now: Date,
): Promise<Review> {
  const offers = await readOffers(
    db,
    cart.lines.map((line) => line.variantId),
  );
  const lines: ReviewedLine[] = [];
  const stockNotices: CartNotice[] = [];
  for (const { variantId, quantity } of cart.lines) {
    const offer = offers.get(variantId);
    const limit = offer ? limitOf(offer, cart) : 0;
    if (quantity > limit) stockNotices.push(stockNotice(offer, limit));
    if (offer && limit > 0) lines.push({ ...offer, quantity: Math.min(quantity, limit), limit });
  }

  const coupon = cart.couponCode ? await findCoupon(db, cart.couponCode) : null;
  const ownUses = coupon && cart.hold?.couponCode === coupon.code ? 1 : 0;
  const priced = priceCart({
    lines,
    code: coupon && { ...coupon, uses: coupon.uses - ownUses },
    rates: deliveryRates(shop),
    now,
  });
  const unknown = { code: 'coupon_unknown', message: `We do not have the code ${cart.couponCode}` };
  const codeRefusal = cart.couponCode && !coupon ? unknown : priced.codeRefusal;
  return {
    ...priced,
    codeRefusal,
    couponCode: coupon && !codeRefusal ? coupon.code : null,
    stockNotices,
  };
}
