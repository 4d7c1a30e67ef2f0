declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

export interface ShopItem {
  product_id: number;
  product_name: string;
  brand_name: string;
  variant_id: number;
  variant_value?: string;
  /** Dirhams, VAT included. */
  shelf_price: number;
  zero_rated?: boolean;
  quantity?: number;
}

/** GA4 wants prices and values without tax. */
export function withoutVat(dirhams: number, zeroRated = false): number {
  return Math.round(dirhams / (zeroRated ? 0.01 : 0.0105)) / 100;
}

/** The data layer is only an array in the page: nothing leaves it unless a tag manager is loaded. */
export function pushCommerce(event: string, items: ShopItem[], details?: object): void {
  const total = items.reduce(
    (sum, { shelf_price, zero_rated, quantity = 1 }) =>
      sum + withoutVat(shelf_price * quantity, zero_rated),
    0,
  );
  const ecommerce = {
    currency: 'AED',
    value: Math.round(total * 100) / 100,
    items: items.map((item) => ({
      // As in the merchant feed.
      item_id: String(item.variant_id),
      item_name: item.product_name,
      item_brand: item.brand_name,
      item_variant: item.variant_value,
      price: withoutVat(item.shelf_price, item.zero_rated),
      quantity: item.quantity ?? 1,
    })),
    ...details,
  };
  (window.dataLayer ??= []).push({ ecommerce: null }, { event, ecommerce });
}
