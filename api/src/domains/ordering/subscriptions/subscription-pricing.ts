import type { Emirate } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import { nameOf, readOffers } from '../../catalog';
import type { Notice } from '../carts/notices';
import { priceCart } from '../carts/price-cart';
import { stockNotice } from '../carts/review-cart';
import { deliveryRates } from '../delivery/delivery-rates';
import type { OrderLine } from '../orders/order-tables';
import { plainDiscount } from '../promotions/coupon-terms';
import { announce, capAtAnnounced, currentAnnouncement } from './announced-prices';
import type { Priced } from './priced-subscription';
import type { SubscriptionContext } from './subscription-context';
import type { Announcement, Item, SubscriptionRow } from './subscription-tables';

const variantIds = (items: Item[]) => items.map((item) => item.variantId);

async function readPrices(
  { settings, clock }: SubscriptionContext,
  db: Db,
  items: Item[],
  emirate?: Emirate,
) {
  const shop = await settings.read(db);
  const offers = await readOffers(db, variantIds(items), clock.now(), { wanted: items });
  return {
    offers,
    percent: shop.subscription_discount_percent,
    rates: deliveryRates(shop, emirate),
  };
}
type Prices = Awaited<ReturnType<typeof readPrices>>;

/** A promotion's price is the price of the day, but no Buy 1 Get 1 applies. */
function withoutFreeUnits({ promotion, freeUnitsPromotion, ...item }: Item): Item {
  const setsPrice = promotion?.id !== freeUnitsPromotion?.id;
  return { ...item, buyOneGetOne: false, promotion: setsPrice ? promotion : undefined };
}

function priceLines(
  { clock }: SubscriptionContext,
  { percent, rates }: Prices,
  items: Item[],
): Priced {
  const lines = items.map(withoutFreeUnits);
  const code = plainDiscount({ basisPointsOff: Math.round(percent * 100) });
  const priced = priceCart({ lines, code, rates, now: clock.now() });
  return { ...priced, percent, notices: [] };
}

function priceInStock(
  context: SubscriptionContext,
  prices: Prices,
  items: Item[],
  held: OrderLine[],
): Priced {
  const lines: Item[] = [];
  const notices: Notice[] = [];
  for (const item of items) {
    const offer = prices.offers.get(item.variantId);
    if (!offer) {
      notices.push({
        code: 'unavailable',
        message: (t) => t('{name} is no longer sold', { name: nameOf(item, t.locale) }),
      });
      continue;
    }
    const own = held.find((line) => line.variantId === item.variantId)?.stockTaken ?? 0;
    const quantity = Math.max(0, Math.min(item.quantity, (offer.available ?? Infinity) + own));
    if (quantity < item.quantity) notices.push(stockNotice(offer, quantity));
    if (quantity > 0) lines.push({ ...offer, quantity });
  }
  return { ...priceLines(context, prices, lines), notices };
}

function withinAnnounced(
  context: SubscriptionContext,
  row: SubscriptionRow,
  priced: Priced,
  prices: Prices,
) {
  const announced = currentAnnouncement(row, context.today());
  return announced ? capAtAnnounced(announced, row, priced, prices.rates) : priced;
}

/** What can be had of the items today, and for how much. */
export async function priceItems(
  context: SubscriptionContext,
  db: Db,
  items: Item[],
  emirate?: Emirate,
): Promise<Priced> {
  return priceInStock(context, await readPrices(context, db, items, emirate), items, []);
}

/** A subscription's next order, at no more than was announced. `held` is stock that is already its own. */
export async function priceNextOrder(
  context: SubscriptionContext,
  db: Db,
  row: SubscriptionRow,
  held: OrderLine[] = [],
): Promise<Priced> {
  const prices = await readPrices(context, db, row.items, row.address?.emirate);
  return withinAnnounced(context, row, priceInStock(context, prices, row.items, held), prices);
}

/** The promise that goes with telling the shopper these prices. */
export async function announcementOf(
  context: SubscriptionContext,
  db: Db,
  row: SubscriptionRow,
  priced: Priced,
): Promise<Announcement> {
  const prices = await readPrices(context, db, row.items, row.address?.emirate);
  const all = row.items.map((item) => ({ ...item, ...prices.offers.get(item.variantId) }));
  const whole = withinAnnounced(context, row, priceLines(context, prices, all), prices);
  return announce(row, priced, whole);
}

/** An item that is no longer sold may stay in a subscription, and cannot join one. */
export async function chooseItems(
  { clock }: SubscriptionContext,
  db: Db,
  wanted: { product_variant_id: number; quantity: number }[],
  present: Item[] = [],
): Promise<Item[]> {
  const offers = await readOffers(
    db,
    wanted.map((item) => item.product_variant_id),
    clock.now(),
  );
  return wanted.map(({ product_variant_id: id, quantity }) => {
    const offer = offers.get(id) ?? present.find((item) => item.variantId === id);
    if (!offer)
      throw invalidField('items', msg('One of these items is no longer sold'), 'unavailable');
    return { ...offer, quantity };
  });
}
