import type { EditableSettings } from '@afiya/contracts/backoffice/settings';
import type { StaffOrderTerms } from '@afiya/contracts/backoffice/staff-orders';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { invalidField, Refusal } from '../../../core/http/refusal';
import { sentences } from '../../../core/language/translator';
import { priceCart } from '../carts/price-cart';
import { reviewCart } from '../carts/review-cart';
import { totalsFor } from '../cash/cash-fee';
import { deliveryRates } from '../delivery/delivery-rates';
import { refuseObstacle, whyNotAt } from '../delivery/delivery-refusals';
import { withGift } from '../gifts/gift-lines';
import type { OrderDraft } from '../orders/order-lifecycle';
import type { OrderRow } from '../orders/order-tables';
import type { Payments } from '../payments-port';
import { plainDiscount, type CodeTerms } from '../promotions/coupon-terms';

export type StaffPrice = Pick<
  OrderDraft,
  'lines' | 'couponCode' | 'subtotal' | 'discount' | 'deliveryFee' | 'total' | 'vat' | 'provider'
> &
  Pick<OrderRow, 'cashFee' | 'waivedFee'>;

/** A discount by hand is rounded, spread and refused as a code is. */
function discountByHand({
  percent_off,
  amount_off,
  coupon_code,
}: StaffOrderTerms): CodeTerms | null {
  if ([percent_off, amount_off, coupon_code].filter(Boolean).length > 1)
    throw invalidField('discount', 'Give a percentage, an amount or a code, and not two of them');
  if (percent_off) return plainDiscount({ basisPointsOff: Math.round(percent_off * 100) });
  return amount_off ? plainDiscount({ amountOff: toFils(amount_off) }) : null;
}

/** Prices what staff have chosen as the cart that it would be, or refuses as checkout would. */
export async function priceStaffOrder(
  db: Db,
  { shop, payments, now }: { shop: EditableSettings; payments: Payments; now: Date },
  terms: StaffOrderTerms,
): Promise<StaffPrice> {
  const { items, delivery_method: method, coupon_code } = terms;
  const emirate = method === 'pickup' ? undefined : (terms.emirate ?? undefined);
  if (new Set(items.map((item) => item.variant_id)).size < items.length)
    throw invalidField('items', 'An item is named twice');
  refuseObstacle(whyNotAt(now, shop.delivery_rules, method, emirate));

  const code = discountByHand(terms);
  const lines = items.map(({ variant_id, quantity }) => ({ variantId: variant_id, quantity }));
  const review = await reviewCart(
    db,
    { lines, couponCode: coupon_code || null, hold: null },
    shop,
    now,
    emirate,
    { keepsQuantities: true },
  );
  if (review.stockNotices.length > 0)
    throw new Refusal(
      409,
      'out_of_stock',
      sentences(...review.stockNotices.map(({ message }) => message)),
    );
  const priced = code
    ? priceCart({
        lines: review.lines,
        code,
        gifts: review.gifts,
        rates: deliveryRates(shop, emirate),
        now,
      })
    : review;
  if (priced.codeRefusal)
    throw invalidField('discount', priced.codeRefusal.message, priced.codeRefusal.code);

  const quote = priced.delivery[method];
  const byLink = terms.payment === 'link' && quote.total > 0;
  const refusal = byLink && payments.whyNoLink(quote.total);
  if (refusal) throw invalidField('payment', refusal, 'provider_not_offered');
  const provider = byLink ? (payments.cards.provider as number) : PROVIDER.cash;
  const goods = withGift(priced);
  return {
    lines: goods.lines.map(({ available, shortUnits, limit, ...line }) => line),
    couponCode: review.couponCode,
    subtotal: goods.subtotal,
    discount: goods.discount,
    provider,
    ...totalsFor(shop, quote, method, provider),
  };
}
