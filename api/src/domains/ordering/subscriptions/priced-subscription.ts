import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import type { PricedCart } from '../carts/price-cart';
import type { Item } from './subscription-tables';

export interface Priced extends PricedCart<Item> {
  percent: number;
  notices: CartNotice[];
}
