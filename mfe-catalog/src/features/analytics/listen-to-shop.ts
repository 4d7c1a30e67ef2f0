import { listViewed, productViewed } from '@afiya/contracts/catalog/events';
import type { Bus } from '@afiya/platform';
import { pushCommerce } from './data-layer';
import { track } from './track';

/** Turns what happens in any remote into GA4 events and popularity. Returns the way to stop. */
export function listenToShop(bus: Bus): () => void {
  let lastViewed: number | undefined;

  const stops = [
    bus.on(listViewed, ({ list_name, search_term, items }) => {
      pushCommerce('view_item_list', items, { item_list_name: list_name, value: undefined });
      if (search_term) window.dataLayer?.push({ event: 'view_search_results', search_term });
    }),
    bus.on(productViewed, (item) => {
      pushCommerce('view_item', [item]);
      // Trying its other sizes is still one view of a product.
      if (item.product_id !== lastViewed) track(item.product_id, 'view');
      lastViewed = item.product_id;
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
