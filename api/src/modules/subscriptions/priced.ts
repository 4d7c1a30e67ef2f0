import type { CartNotice } from '@afiya/contracts/cart-checkout/cart';
import type { PricedCart } from '../../money/price-cart';
import type { Item } from './tables';

export interface Priced extends PricedCart<Item> {
  percent: number;
  notices: CartNotice[];
}
