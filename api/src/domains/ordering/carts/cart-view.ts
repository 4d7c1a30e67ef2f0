import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Translator } from '../../../core/language/translator';
import { nameOf, viewItem } from '../../catalog';
import { viewDelivery } from '../delivery/delivery-view';
import { giftLineOf } from '../gifts/gift-lines';
import { conditionsOf } from '../promotions/coupon-view';
import { viewNotices } from './notices';
import type { Review } from './review-cart';

export function viewCart(uuid: string, review: Review, t: Translator): Cart {
  const { coupon, gift, nextGift } = review;
  return {
    cart_uuid: uuid,
    cart_items: review.lines.map((line) => {
      const item = viewItem(line, t.locale);
      return {
        ...item,
        variant: { ...item.variant, stock: line.limit },
        short_date: line.shortDate,
      };
    }),
    subtotal: fromFils(review.subtotal),
    discount: fromFils(review.discount),
    total: fromFils(review.total),
    vat: fromFils(review.vat),
    coupon_code: review.couponCode,
    coupon_free_delivery: review.hasFreeDelivery || undefined,
    coupon_conditions: coupon ? conditionsOf(coupon, t) : undefined,
    gift: gift ? viewItem(giftLineOf(gift), t.locale) : undefined,
    next_gift: nextGift
      ? {
          name: nameOf(nextGift.line, t.locale),
          remaining: fromFils(nextGift.minTotal - review.total),
        }
      : undefined,
    ...viewDelivery(review, review.quotedBy, t),
    notices: viewNotices(
      [
        ...review.stockNotices.map(({ code, message, removal }) => ({
          code,
          message: removal ?? message,
        })),
        ...review.priceNotices,
        ...(review.codeRefusal ? [review.codeRefusal] : []),
        ...(review.giftNotice ? [review.giftNotice] : []),
      ],
      t,
    ),
  };
}
