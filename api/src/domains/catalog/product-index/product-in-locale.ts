import type { Product } from '@afiya/contracts/catalog/product';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { IndexEntry } from './index-entry';

const ARABIC_LETTER = /\p{Script=Arabic}/u;

/** Made for each answer, so that a second language takes no second copy of prices and pictures. */
export function productIn(locale: Locale, { product, arabic }: IndexEntry): Product {
  if (locale === 'en' || !arabic) return product;
  // A picture has one description. Where that is English, the product's name says more.
  const altOf = (alt: string) => (ARABIC_LETTER.test(alt) ? alt : arabic.name || alt);
  return {
    ...product,
    name: arabic.name || product.name,
    option_name: product.option_name && (arabic.optionName || product.option_name),
    brand: { ...product.brand, name: arabic.brand || product.brand.name },
    categories: product.categories.map((category, at) => ({
      ...category,
      name: arabic.categories[at] || category.name,
    })),
    variants: product.variants.map((variant, at) => ({
      ...variant,
      value: arabic.values[at] || variant.value,
      media: variant.media.map(({ url, alt }) => ({ url, alt: altOf(alt) })),
    })),
  };
}
