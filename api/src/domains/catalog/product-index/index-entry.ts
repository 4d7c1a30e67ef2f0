import type { Product } from '@afiya/contracts/catalog/product';
import type { Deal } from '../promotions/price-in-force';

/** What filters and sorting need of a variant. */
export interface Offer {
  variantId: number;
  /** The shelf price in force, in fils. */
  price: number;
  regularPrice: number;
  reduced: boolean;
  buyOneGetOne: boolean;
  inStock: boolean;
  /** The promotion that set the price. */
  pricedBy?: Deal;
}

/** An entry's words in Arabic. Each is empty until it is translated. */
export interface ArabicWords {
  name: string;
  optionName: string;
  brand: string;
  /** These two are in the order of the product's own. */
  categories: string[];
  values: string[];
  /** Only those that are translated. */
  tags: string[];
  blurb: string;
  ingredients: string;
}

/** A live product in memory. Its long texts stay in the database. */
export interface IndexEntry {
  /** At its own prices. Pass the entry through a `PriceList` before a shopper gets it. */
  product: Product;

  /** Of its hidden categories, which `product` leaves out. */
  hiddenCategoryIds?: number[];
  /** In stock first, then cheapest first: a card shows the first one that passes the filters. */
  offers: [Offer, ...Offer[]];
  /** Names by slug. `tags` holds the dietary ones too, so that each has a page. */
  tags: Map<string, string>;
  dietary: Map<string, string>;
  /** The summary and the start of the description, as plain text. */
  blurb: string;
  ingredients: string;
  /** Absent if none of it is translated. */
  arabic?: ArabicWords;
  createdAt: number;
  updatedAt: number;
}
