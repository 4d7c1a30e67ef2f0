import type { SaleDates } from '../promotions/imported-sales';

/** In these types `undefined` means "not stated": what is stored stays, and a new row gets a default. */

export interface VariantInput {
  /** Of the stored variant, where that is known already. */
  id?: number;
  /** Its id in the file. */
  sourceId?: string;
  value?: string;
  valueAr?: string;
  sku?: string;
  barcode?: string;
  /** What the shopper pays now: fils, VAT included. */
  price?: number;
  /** Makes a sale when it is above `price`. */
  formerPrice?: number | null;
  /** With `salePrice`, the other way to state prices: a sale when that one is lower, but not 0. */
  regularPrice?: number;
  salePrice?: number | null;
  /** Makes `salePrice` a promotion's price and not the variant's own. Null says that it has no dates. */
  saleDates?: SaleDates | null;
  counted?: boolean;
  stock?: number;
  oversell?: boolean;
  buyOneGetOne?: boolean;
}

export interface ArabicTexts {
  nameAr?: string;
  optionNameAr?: string;
  summaryAr?: string;
  descriptionHtmlAr?: string;
  ingredientsAr?: string;
  directionsAr?: string;
  warningsAr?: string;
}

export interface ProductInput extends ArabicTexts {
  sourceKey: string;
  /** Only a new product takes it, so that links keep working. The name stands in for it. */
  slug?: string;
  name?: string;
  brand?: string;
  categories?: string[];
  /** A weaker guess, taken only by a product that is in no category. */
  categoriesIfNone?: string[];
  status?: 'draft' | 'live';
  optionName?: string;
  summary?: string;
  descriptionHtml?: string;
  /** Taken only by a product that has no description. */
  descriptionIfNone?: string;
  ingredients?: string;
  directions?: string;
  warnings?: string;
  tags?: string[];
  dietary?: string[];
  zeroRated?: boolean;
  demo?: boolean;
  createdAt?: Date;
  /** Stored variants that are not among these are kept. */
  variants: VariantInput[];
  /** The variants are not meant to be all of them, nor to be in order. */
  partial?: boolean;
}

export interface SavedProduct {
  outcome: 'created' | 'updated' | 'unchanged';
  id: number;
  /** In the order of the input's variants. */
  variantIds: number[];
  /** With those that the input did not name. */
  variantCount: number;
  /** Where the result is not quite what the input asked for. */
  notes: string[];
}

export interface RefusedProduct {
  outcome: 'refused';
  reason: string;
}

export type SaveResult = SavedProduct | RefusedProduct;
