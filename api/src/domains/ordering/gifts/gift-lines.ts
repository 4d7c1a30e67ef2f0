// An order has one line for each variant, so a gift is one more unit on its variant's line.
import { sum } from '../../../core/money/allocation';
import type { Line, LinePrice } from '../../../core/money/priced-line';
import type { Gift, PricedCart } from '../carts/price-cart';

type Priced = Line & LinePrice;
type Goods<L> = { lines: L[]; subtotal: number; discount: number };

export const giftUnitsOf = ({ gift }: Pick<LinePrice, 'gift'>): number => (gift ? 1 : 0);

export const giftWorthOf = (lines: LinePrice[]): number =>
  sum(lines.map(({ gift }) => gift?.worth ?? 0));

/** The gift as a line of its own, which no offer has a part in. */
export function giftLineOf<L extends Line>({ id, line }: Gift<L>): L & LinePrice {
  const worth = line.unitPrice;
  return {
    ...line,
    ...{ regularPrice: undefined, promotion: undefined, freeUnitsPromotion: undefined },
    quantity: 1,
    buyOneGetOne: false,
    discount: worth,
    total: 0,
    vat: 0,
    gift: { id, worth },
  };
}

/** A cart's goods as its order has them. The gift adds its worth to the subtotal and to the discount. */
export function withGift<L extends Line>(cart: PricedCart<L>): Goods<L & LinePrice> {
  const { lines, subtotal, discount } = cart;
  if (!cart.gift) return { lines, subtotal, discount };
  const given = giftLineOf(cart.gift);
  const { variantId, gift, discount: worth } = given;
  return {
    lines: lines.some((line) => line.variantId === variantId)
      ? lines.map((line) =>
          line.variantId === variantId
            ? { ...line, quantity: line.quantity + 1, discount: line.discount + worth, gift }
            : line,
        )
      : [...lines, given],
    subtotal: subtotal + worth,
    discount: discount + worth,
  };
}

/** What the shopper chose. */
export function boughtLines<L extends Priced>(lines: L[]): L[] {
  return lines.flatMap((line) => {
    if (!line.gift) return [line];
    const [quantity, discount] = [line.quantity - 1, line.discount - line.gift.worth];
    return quantity > 0 ? [{ ...line, quantity, discount, gift: undefined }] : [];
  });
}

export function withoutGift<L extends Priced>({ lines, subtotal, discount }: Goods<L>): Goods<L> {
  const worth = giftWorthOf(lines);
  return { lines: boughtLines(lines), subtotal: subtotal - worth, discount: discount - worth };
}
