import { wishlistItemAdded } from '@afiya/contracts/account/wishlist-channels';
import {
  cartViewed,
  checkoutStarted,
  itemAdded,
  itemRemoved,
  orderPlaced,
} from '@afiya/contracts/cart-checkout/events';
import { listViewed, productViewed } from '@afiya/contracts/catalog/events';
import type { Bus } from '@afiya/platform';
import { pushCommerce, withoutVat } from './data-layer';
import { pushPixelEvent } from './pixel-events';
import { track } from './track';

/** Turns what happens in any remote into GA4 events and popularity. Returns the way to stop. */
export function trackShopEvents(bus: Bus): () => void {
  let lastViewed: number | undefined;

  const stops = [
    bus.follow(listViewed, ({ list_name, search_term, items }) => {
      pushCommerce('view_item_list', items, { item_list_name: list_name, value: undefined });
      if (search_term) window.dataLayer?.push({ event: 'view_search_results', search_term });
    }),
    bus.follow(productViewed, (item) => {
      pushCommerce('view_item', [item]);
      // Trying its other sizes is still one view of a product.
      if (item.product_id !== lastViewed) track(item.product_id, 'view');
      lastViewed = item.product_id;
    }),
    bus.follow(wishlistItemAdded, (item) => pushCommerce('add_to_wishlist', [item])),
    bus.follow(itemAdded, (item) => {
      pushCommerce('add_to_cart', [item]);
      pushPixelEvent({ name: 'AddToCart', items: [item], value: item.shelf_price * item.quantity });
      track(item.product_id, 'cart');
    }),
    bus.follow(itemRemoved, (item) => pushCommerce('remove_from_cart', [item])),
    bus.follow(cartViewed, ({ items }) => pushCommerce('view_cart', items)),
    bus.follow(checkoutStarted, ({ items }) => pushCommerce('begin_checkout', items)),
    bus.follow(orderPlaced, ({ items, total, vat, delivery_fee, ...order }) => {
      const shipping = withoutVat(delivery_fee);
      pushCommerce('purchase', items, {
        transaction_id: order.reference_number,
        value: Math.round((total - vat - shipping) * 100) / 100,
        tax: vat,
        shipping,
        coupon: order.coupon_code ?? undefined,
      });
      pushPixelEvent({ name: 'Purchase', items, value: total, id: order.reference_number });
      for (const id of new Set(items.map(({ product_id }) => product_id))) track(id, 'purchase');
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
