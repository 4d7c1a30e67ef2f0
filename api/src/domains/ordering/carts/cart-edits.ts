import { MAX_CART_LINES } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import { nameOf, readOffers } from '../../catalog';
import { quantityOf, withQuantity } from './cart-store';
import type { CartLine, CartRow } from './cart-tables';
import { limitOf } from './review-cart';

/** The cart's lines with a new quantity. A variant that cannot be had at all is refused. */
export async function linesWith(
  tx: Db,
  cart: CartRow,
  variantId: number,
  quantity: number,
  now: Date,
): Promise<CartLine[]> {
  if (quantity > quantityOf(cart.lines, variantId)) {
    const offer = (await readOffers(tx, [variantId], now, { held: cart.hold?.batches })).get(
      variantId,
    );
    if (!offer) throw new Refusal(404, 'variant_not_found', msg('This product is no longer sold'));
    if (limitOf(offer, cart) === 0) {
      throw new Refusal(409, 'out_of_stock', (t) =>
        t('{name} is out of stock', { name: nameOf(offer, t.locale) }),
      );
    }
  }
  const lines = withQuantity(cart.lines, variantId, quantity);
  if (lines.length > Math.max(MAX_CART_LINES, cart.lines.length)) {
    throw new Refusal(422, 'cart_full', (t) =>
      t('A cart holds at most {max} different items', { max: MAX_CART_LINES }),
    );
  }
  return lines;
}
