import type { Host } from '@afiya/platform';
import { pageUrl, sharedPicture } from '../../shared/page-meta/page-meta';
import type { ProductView } from './load-product';
import type { Choice } from './variant-choice';

const SCHEMA = 'https://schema.org/';

/** Made from the same choice as the page, so the two cannot disagree. */
export function productJsonLd(host: Host, view: ProductView, choice: Choice): object {
  const { summary, category, rating, reviews } = view;
  const { name, brand_name } = view.offer.product;
  return {
    '@type': 'Product',
    name,
    description: summary || undefined,
    sku: choice.sku || undefined,
    gtin: choice.gtin,
    image:
      choice.media.length > 0 ? choice.media.map(({ url }) => sharedPicture(host, url)) : undefined,
    brand: { '@type': 'Brand', name: brand_name },
    category: category?.name,
    offers: {
      '@type': 'Offer',
      url: pageUrl(host, choice.path),
      price: choice.price.toFixed(2),
      priceCurrency: 'AED',
      priceValidUntil: choice.lastDay,
      availability: SCHEMA + (choice.soldOut ? 'OutOfStock' : 'InStock'),
      itemCondition: `${SCHEMA}NewCondition`,
      priceSpecification: choice.former
        ? {
            '@type': 'UnitPriceSpecification',
            priceType: `${SCHEMA}StrikethroughPrice`,
            price: choice.former.toFixed(2),
            priceCurrency: 'AED',
          }
        : undefined,
    },
    aggregateRating: rating
      ? { '@type': 'AggregateRating', ratingValue: rating.average, ratingCount: rating.count }
      : undefined,
    review:
      reviews.length > 0
        ? reviews.map(({ author, stars, text }) => ({
            '@type': 'Review',
            author: { '@type': 'Person', name: author },
            reviewRating: { '@type': 'Rating', ratingValue: stars },
            reviewBody: text,
          }))
        : undefined,
  };
}
