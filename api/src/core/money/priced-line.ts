// Every amount here is whole fils, VAT included.

export interface Line {
  variantId: number;
  unitPrice: number;
  quantity: number;
  buyOneGetOne: boolean;
  /** It bears no VAT. A line that does not say so is at 5%. */
  zeroRated?: boolean;
}

export interface LinePrice {
  discount: number;
  total: number;
  vat: number;
  /** The part of `discount` that is its share of a promo code. */
  codeShare?: number;
  /** Set when one of its units is a free gift. Its worth is a part of `discount`. */
  gift?: { id: number; worth: number };
}
