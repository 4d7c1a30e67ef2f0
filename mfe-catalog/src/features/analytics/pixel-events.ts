import type { ShopItem } from './data-layer';

export interface PixelEvent {
  name: 'AddToCart' | 'Purchase';
  items: ShopItem[];
  /** Dirhams, VAT included. */
  value: number;
  /** Lets Meta drop a second report of the same thing. */
  id?: string;
}

declare global {
  interface Window {
    /** Like the data layer, only an array in the page until the pixel is loaded and takes it over. */
    afiyaPixelEvents?: PixelEvent[];
  }
}

export function pushPixelEvent(event: PixelEvent): void {
  (window.afiyaPixelEvents ??= []).push(event);
}
