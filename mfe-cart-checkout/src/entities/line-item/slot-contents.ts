import type { Cart, Item } from '@afiya/contracts/cart-checkout/cart';
import type { CartContents } from '@afiya/contracts/cart-checkout/slots';
import { eventItem } from './event-items';

/** A cart or an order as other teams' fills learn of it. */
export function slotContents(
  { total, discount, coupon_code }: Pick<Cart, 'total' | 'discount' | 'coupon_code'>,
  items: readonly Item[],
): CartContents {
  return {
    total: total.amount,
    discount: discount.amount,
    coupon_code,
    items: items.map((item) => eventItem(item)),
  };
}
