import type { Cart } from '@afiya/contracts/cart-checkout/cart';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Translator } from '../../../core/language/translator';
import { viewItem } from '../../catalog';
import {
  describePromise,
  EXPRESS_HOURS,
  isExpressOpen,
  promisedBy,
} from '../delivery/delivery-promise';
import { viewNotices } from './notices';
import type { Review } from './review-cart';

export function viewDelivery(
  quotes: Review['delivery'],
  now: Date,
  t: Translator,
): Cart['delivery'] {
  function option(method: DeliveryMethod): Cart['delivery'][DeliveryMethod] {
    const { fee, remainingForFree, total, vat } = quotes[method];
    const available = method !== 'express' || isExpressOpen(now);
    return {
      available,
      fee: fromFils(fee),
      remaining_for_free: fromFils(remainingForFree),
      total: fromFils(total),
      vat: fromFils(vat),
      promise: available ? describePromise(method, promisedBy(method, now), t) : t(EXPRESS_HOURS),
    };
  }

  return { standard: option('standard'), express: option('express'), pickup: option('pickup') };
}

export function viewCart(uuid: string, review: Review, now: Date, t: Translator): Cart {
  return {
    cart_uuid: uuid,
    cart_items: review.lines.map((line) => {
      const item = viewItem(line, t.locale);
      return { ...item, variant: { ...item.variant, stock: line.limit } };
    }),
    subtotal: fromFils(review.subtotal),
    discount: fromFils(review.discount),
    total: fromFils(review.total),
    vat: fromFils(review.vat),
    coupon_code: review.couponCode,
    delivery: viewDelivery(review.delivery, now, t),
    notices: viewNotices(
      [
        ...review.stockNotices.map(({ code, message, removal }) => ({
          code,
          message: removal ?? message,
        })),
        ...review.priceNotices,
        ...(review.codeRefusal ? [review.codeRefusal] : []),
      ],
      t,
    ),
  };
}
