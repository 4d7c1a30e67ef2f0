import type { Item } from '@afiya/contracts/cart-checkout/cart';
import type { itemAdded } from '@afiya/contracts/cart-checkout/events';
import { withVat } from '@afiya/contracts/common/amounts';
import type { PayloadOf } from '@afiya/contracts/common/channels';

/** A line as the bus's events describe it. */
export function eventItem(item: Item, quantity = item.quantity): PayloadOf<typeof itemAdded> {
  return {
    product_id: item.product.id,
    product_name: item.product.name,
    brand_name: item.product.brand_name,
    variant_id: item.variant.id,
    variant_value: item.variant.value,
    quantity,
    shelf_price: withVat(item.price, item.vat).amount,
    zero_rated: item.zero_rated,
  };
}
