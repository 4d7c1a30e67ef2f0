import type { Notice } from '../carts/notices';
import type { PricedCart } from '../carts/price-cart';
import type { Item } from './subscription-tables';

export interface Priced extends PricedCart<Item> {
  percent: number;
  notices: Notice[];
}
