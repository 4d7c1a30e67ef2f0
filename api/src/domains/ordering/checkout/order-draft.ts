import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { Checkout } from '@afiya/contracts/cart-checkout/checkout';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import { Refusal } from '../../../core/http/refusal';
import { sentences, type Wording } from '../../../core/language/translator';
import { formatAed } from '../../../core/money/format-money';
import { sha256 } from '../../../core/secrets';
import type { Review } from '../carts/review-cart';
import { totalsFor } from '../cash/cash-fee';
import { refuseObstacle, whyNotAt } from '../delivery/delivery-refusals';
import { withGift } from '../gifts/gift-lines';
import type { OrderDraft } from '../orders/order-lifecycle';

/** The cart has lost the gift that it showed. `variantId` is the one that it has now, if any. */
export class GiftRefusal extends Refusal {
  constructor(
    why: Wording,
    readonly variantId: number | null,
  ) {
    // Released remotes read the cart again after this code.
    super(
      409,
      'out_of_stock',
      sentences(why, msg('Your total is the same. Please place your order again')),
    );
  }
}

/** The order that a request asks for, or a refusal if it is not the one that the shopper was shown. */
export function draftOrder(
  request: Checkout,
  review: Review,
  {
    customerId,
    now,
    language,
    shop,
  }: { customerId: number | null; now: Date; language: Locale; shop: EditableSettings },
): OrderDraft {
  const { customer, delivery_method: deliveryMethod } = request;
  const address = request.delivery_method === 'pickup' ? null : request.address;

  if (review.stockNotices.length > 0) {
    throw new Refusal(
      409,
      'out_of_stock',
      sentences(...review.stockNotices.map(({ message }) => message)),
    );
  }
  if (review.lines.length === 0) throw new Refusal(409, 'cart_empty', msg('Your cart is empty'));
  refuseObstacle(
    whyNotAt(now, review.quotedBy.shop.delivery_rules, deliveryMethod, address?.emirate),
  );
  const totals = totalsFor(
    shop,
    review.delivery[deliveryMethod],
    deliveryMethod,
    request.payment_provider,
  );
  const { total } = totals;
  if (total !== toFils(request.expected_total)) {
    const news: Wording = (t) =>
      t('Your total is now {total}. Please check it and place your order again', {
        total: formatAed(total, t.locale),
      });
    throw new Refusal(
      409,
      'total_changed',
      review.codeRefusal ? sentences(review.codeRefusal.message, news) : news,
    );
  }

  if (review.giftNotice)
    throw new GiftRefusal(review.giftNotice.message, review.gift?.line.variantId ?? null);

  const goods = withGift(review);
  const draft = {
    cartUuid: request.cart_uuid,
    customerId,
    firstName: customer.first_name,
    lastName: customer.last_name,
    email: customer.email,
    phoneNumber: customer.phone_number,
    deliveryMethod,
    address,
    lines: goods.lines.map(({ available, shortUnits, limit, ...line }) => line),
    couponCode: review.couponCode,
    subtotal: goods.subtotal,
    discount: goods.discount,
    ...totals,
    note: request.note,
    provider: request.payment_provider,
    // In the fingerprint, since a provider's page that is resumed stays in its first language.
    language,
  };
  return { ...draft, fingerprint: sha256(JSON.stringify(draft)) };
}
