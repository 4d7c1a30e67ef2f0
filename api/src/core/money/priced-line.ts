// Every amount here is whole fils, VAT included.

export interface Line {
  variantId: number;
  unitPrice: number;
  quantity: number;
  buyOneGetOne: boolean;
}

export interface LinePrice {
  discount: number;
  total: number;
  vat: number;
}
