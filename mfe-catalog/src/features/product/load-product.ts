import { lendersIn, type Lender } from '@afiya/contracts/cart-checkout/lenders';
import { getProduct } from '@afiya/contracts/catalog/endpoints';
import { brandPath, productPath, tagPath } from '@afiya/contracts/catalog/paths';
import type { ProductDetail, Review } from '@afiya/contracts/catalog/product';
import type { ProductOffer } from '@afiya/contracts/catalog/slots';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import { notFound, type LoaderArgs } from '@afiya/platform';
import { formatDubaiDate, t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
import {
  deliveryPromises,
  type ShopPromise,
} from '../../entities/checkout-terms/delivery-promises';
import { fetchTerms } from '../../entities/checkout-terms/fetch-terms';
import { toCard, type Card } from '../../entities/product/card-data';
import { defaultVariant, offerOf } from '../../entities/product/product-prices';
import { orNotFound } from '../../shared/or-not-found';
import type { Crumb } from '../../shared/page-meta/page-meta';
import { toChoice, type Choice } from './variant-choice';

const RELATED = 4;

export interface ProductView {
  /** Its `variant_id` is the variant that the address without one shows. */
  offer: ProductOffer;
  choices: Choice[];
  lenders: Lender[];
  brandPath: string;
  category: ProductDetail['categories'][number] | null;
  summary: string;
  descriptionHtml: string;
  notes: { title: string; text: string }[];
  tags: Crumb[];
  promises: ShopPromise[];
  rating: ProductDetail['rating'];
  reviews: (Review & { date: string })[];
  related: Card[];
}

function tagLinks({ dietary, tag_names }: ProductDetail): Crumb[] {
  const byPath = new Map(dietary.map((tag) => [tagPath(tag), tag_names?.[tag] ?? tag]));
  return [...byPath].flatMap(([path, name]) => (path ? [{ name, path }] : []));
}

export async function loadProduct(args: LoaderArgs): Promise<ProductView> {
  const { host, params, url, signal } = args;
  const slug = params.product ?? '';
  // The API has its list at this name, so no product can have it.
  if (slug === 'products') throw notFound(t('Product not found'));
  const call = host.api.call(
    getProduct,
    { params: { slug }, query: { related: RELATED } },
    { signal },
  );
  const [{ data: product, related }, terms] = await Promise.all([
    orNotFound(call, t('Product not found')),
    fetchTerms(args),
  ]);
  const { brand, variants, summary, ingredients, directions, warnings } = product;

  const usual = defaultVariant(product);
  const asked = params['*']?.replace(/\/$/, '');
  const variant = asked
    ? (variants.find((each) => each.slug === asked) ??
      variants.find((each) => each.value === asked))
    : usual;
  if (!variant) throw redirect(productPath(slug) + url.search);

  return {
    offer: offerOf(product, usual.id),
    choices: variants.map((each) => toChoice(product, each)),
    lenders: lendersIn(terms),
    brandPath: brandPath(brand.slug),
    category: product.categories[0] ?? null,
    summary,
    descriptionHtml: product.description_html,
    notes: [
      { title: t('Ingredients'), text: ingredients },
      { title: t('Directions'), text: directions },
      { title: t('Warnings'), text: warnings },
    ].filter(({ text }) => text),
    tags: tagLinks(product),
    promises: deliveryPromises(host.store.read(settingsSlice), terms?.promises),
    rating: product.rating,
    reviews: product.reviews.map((review) => ({
      ...review,
      date: formatDubaiDate(review.rated_at),
    })),
    related: related.slice(0, RELATED).map(toCard),
  };
}
