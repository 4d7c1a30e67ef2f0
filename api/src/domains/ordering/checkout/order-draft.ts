import type { Checkout } from '@afiya/contracts/cart-checkout/checkout';
import { EXPRESS_EMIRATE, EXPRESS_ONLY_IN_DUBAI } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import { sha256 } from '../../../core/secrets';
import type { Review } from '../carts/review-cart';
import { EXPRESS_HOURS, isExpressOpen } from '../delivery/delivery-promise';
import type { OrderDraft } from '../orders/order-lifecycle';

/** The order that a request asks for, or a refusal if it is not the one that the shopper was shown. */
export function draftOrder(
  request: Checkout,
  review: Review,
  { customerId, now }: { customerId: number | null; now: Date },
): OrderDraft {
  const { customer, delivery_method: deliveryMethod } = request;
  const address = request.delivery_method === 'pickup' ? null : request.address;

  if (review.stockNotices.length > 0) {
    throw new Refusal(
      409,
      'out_of_stock',
      review.stockNotices.map(({ message }) => message).join('. '),
    );
  }
  if (review.lines.length === 0) throw new Refusal(409, 'cart_empty', 'Your cart is empty');
  if (deliveryMethod === 'express') {
    const why =
      address?.emirate !== EXPRESS_EMIRATE
        ? EXPRESS_ONLY_IN_DUBAI
        : !isExpressOpen(now) && EXPRESS_HOURS;
    if (why) throw invalidField('delivery_method', why, 'express_unavailable');
  }
  const { fee, total, vat } = review.delivery[deliveryMethod];
  if (total !== toFils(request.expected_total)) {
    const news = `Your total is now ${formatAed(total)}. Please check it and place your order again`;
    throw new Refusal(
      409,
      'total_changed',
      [review.codeRefusal?.message, news].filter(Boolean).join('. '),
    );
  }

  const draft = {
    cartUuid: request.cart_uuid,
    customerId,
    firstName: customer.first_name,
    lastName: customer.last_name,
    email: customer.email,
    phoneNumber: customer.phone_number,
    deliveryMethod,
    address,
    lines: review.lines.map(({ available, limit, ...line }) => line),
    couponCode: review.couponCode,
    subtotal: review.subtotal,
    discount: review.discount,
    deliveryFee: fee,
    total,
    vat,
    provider: request.payment_provider,
  };
  return { ...draft, fingerprint: sha256(JSON.stringify(draft)) };
}
