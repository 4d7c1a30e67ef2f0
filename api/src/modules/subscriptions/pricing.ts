import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import type { Db } from '../../database/database';
import { invalidField } from '../../http/refusal';
import type { CodeTerms } from '../../money/code-terms';
import { priceCart, type PricedCart } from '../../money/price-cart';
import { deliveryRates, stockNotice } from '../carts';
import type { OrderLine } from '../orders';
import { nameOf, readOffers } from '../stock';
import type { Context } from './context';
import type { Item } from './tables';

export interface Priced extends PricedCart<Item> {
  percent: number;
  notices: CartNotice[];
}

const variantIds = (items: Item[]) => items.map((item) => item.variantId);

/** The discount is rounded and spread over the lines as a code's is. */
const percentOff = (percent: number): CodeTerms => ({
  code: '',
  basisPointsOff: Math.round(percent * 100),
  amountOff: null,
  minTotal: null,
  maxUses: null,
  uses: 0,
  startsOn: null,
  endsOn: null,
});

/** What can be had of the items today, and for how much. `held` is stock that is already theirs. */
export async function priceItems(
  { settings, clock }: Context,
  db: Db,
  items: Item[],
  held: OrderLine[] = [],
): Promise<Priced> {
  const shop = await settings.read(db);
  const offers = await readOffers(db, variantIds(items));
  const lines: Item[] = [];
  const notices: CartNotice[] = [];
  for (const item of items) {
    const offer = offers.get(item.variantId);
    if (!offer) {
      notices.push({ code: 'unavailable', message: `${nameOf(item)} is no longer sold` });
      continue;
    }
    const own = held.find((line) => line.variantId === item.variantId)?.stockTaken ?? 0;
    const quantity = Math.max(0, Math.min(item.quantity, (offer.available ?? Infinity) + own));
    if (quantity < item.quantity) notices.push(stockNotice(offer, quantity));
    if (quantity > 0) lines.push({ ...offer, quantity, buyOneGetOne: false });
  }
  const percent = shop.subscription_discount_percent;
  const rates = deliveryRates(shop);
  return {
    ...priceCart({ lines, code: percentOff(percent), rates, now: clock.now() }),
    percent,
    notices,
  };
}

/** An item that is no longer sold may stay in a subscription, and cannot join one. */
export async function chooseItems(
  db: Db,
  wanted: { product_variant_id: number; quantity: number }[],
  present: Item[] = [],
): Promise<Item[]> {
  const offers = await readOffers(
    db,
    wanted.map((item) => item.product_variant_id),
  );
  return wanted.map(({ product_variant_id: id, quantity }) => {
    const offer = offers.get(id) ?? present.find((item) => item.variantId === id);
    if (!offer) throw invalidField('items', 'One of these items is no longer sold', 'unavailable');
    return { ...offer, quantity };
  });
}
