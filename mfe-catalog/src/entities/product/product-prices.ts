import type { Product, Variant } from '@afiya/contracts/catalog/product';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { withVat } from '@afiya/contracts/common/amounts';

export interface Prices {
  /** Dirhams, VAT included. */
  price: number;
  /** Set only when it is higher. */
  former: number | null;
  /** Rounded down, so that a saving is never overstated. */
  percentOff: number;
}

export function pricesOf(variant: Variant): Prices {
  const price = withVat(variant.discounted_price ?? variant.price, variant.vat).amount;
  const regular = withVat(variant.price, variant.regular_vat).amount;
  if (regular <= price) return { price, former: null, percentOff: 0 };
  return { price, former: regular, percentOff: Math.floor(100 - (price / regular) * 100 + 1e-9) };
}

export function offerOf(product: Product, variantId: number): ProductOffer {
  const { id, name, slug, brand, option_name, zero_rated, variants } = product;
  return {
    product: {
      id,
      name,
      slug,
      brand_name: brand.name,
      option_name,
      ...(zero_rated && { zero_rated }),
    },
    variant_id: variantId,
    variants: variants.map((variant) => ({
      id: variant.id,
      value: variant.value,
      stock: variant.stock,
      shelf_price: pricesOf(variant).price,
      buy_one_get_one: variant.buy_one_get_one,
      image_url: variant.media[0]?.url ?? null,
    })),
  };
}

/** The variant that `/product/{product}` shows. The API lists no product without one. */
export function defaultVariant({ variants }: Product): Variant {
  return (variants.find(({ stock }) => stock > 0) ?? variants[0]) as Variant;
}
