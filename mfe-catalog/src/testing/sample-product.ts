import type { ProductDetail, Variant } from '@afiya/contracts/catalog/product';
import { fromFils } from '@afiya/contracts/common/amounts';

/** In stock at AED 105.00 unless told otherwise. */
export function sampleVariant(changes: Partial<Variant> = {}): Variant {
  return {
    id: 11,
    sku: 'A-1',
    value: '1/2 kg',
    slug: '1-2-kg',
    stock: 20,
    price: fromFils(10_000),
    discounted_price: null,
    vat: fromFils(500),
    regular_vat: fromFils(500),
    buy_one_get_one: false,
    media: [],
    ...changes,
  };
}

/** As bare as an import can leave it. */
export function sampleProduct(changes: Partial<ProductDetail> = {}): ProductDetail {
  return {
    id: 1,
    name: 'Crème Bio',
    slug: 'creme-bio',
    brand: { id: 1, name: 'Nakhla', slug: 'nakhla' },
    categories: [],
    option_name: 'Size',
    variants: [sampleVariant()],
    rating: null,
    summary: '',
    description_html: '',
    ingredients: '',
    directions: '',
    warnings: '',
    tags: [],
    dietary: [],
    reviews: [],
    ...changes,
  };
}
