import type { ListedProduct } from '@afiya/contracts/catalog/endpoints';
import { productPath } from '@afiya/contracts/catalog/paths';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { joinParts, t } from '@afiya/shared-ui';
import { defaultVariant, offerOf, pricesOf, type Prices } from './product-prices';

/** All that a card shows, so that a page's data carries no more of a product than that. */
export interface Card extends Prices {
  offer: ProductOffer;
  path: string;
  image: string | null;
  /** The variant, and how many there are. */
  detail: string;
  buyOneGetOne: boolean;
  /** Set while the price is a markdown for a short date: the units left at it. */
  shortDated?: number;
  soldOut: boolean;
  rating: ListedProduct['rating'];
}

export function toCard(product: ListedProduct): Card {
  const { variants, slug, rating } = product;
  const usual = defaultVariant(product);
  const shown = variants.find(({ id }) => id === product.shown_variant_id) ?? usual;
  const others =
    variants.length > 1 && t('{count, plural, other {# options}}', { count: variants.length });
  return {
    ...pricesOf(shown),
    offer: offerOf(product, shown.id),
    path: productPath(slug, shown === usual ? undefined : shown.slug),
    image: shown.media[0]?.url ?? null,
    detail: joinParts([shown.value, others], ' · '),
    buyOneGetOne: shown.buy_one_get_one,
    shortDated: shown.short_dated,
    soldOut: shown.stock <= 0,
    rating,
  };
}
