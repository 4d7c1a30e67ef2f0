import {
  getBrand,
  getCategory,
  getProduct,
  listBrands,
  listCategories,
  listProducts,
  suggest,
  trackEvent,
} from '@afiya/contracts/catalog/endpoints';
import { getGoal, listGoals } from '@afiya/contracts/catalog/goals';
import { MAX_CATEGORY_DEPTH } from '@afiya/contracts/catalog/listing';
import type { Collection } from '@afiya/contracts/catalog/product';
import { msg } from '@afiya/contracts/i18n/msg';
import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import type { Core } from '../../core/core';
import { allowSharedCache, markShared } from '../../core/http/cache-headers';
import { previewTimeOf } from '../../core/http/preview-time';
import { notFound } from '../../core/http/refusal';
import type { Call, Route } from '../../core/http/router';
import { cachedList } from './listing/list-cache';
import { toListedProduct } from './listing/listed-product';
import { readDetail } from './listing/product-detail';
import { relatedTo } from './listing/related-products';
import { createMisses } from './misses/misses';
import { createOldLinks, type OldLinks } from './old-links/old-links';
import type { LivePaths } from './old-links/shop-pages';
import { createEventLimit } from './popularity/event-limit';
import { createPopularity, type Popularity, type SalesSource } from './popularity/popularity';
import { nonEmptyCollections } from './product-index/indexed-collections';
import { createProductIndex, type ProductIndex } from './product-index/product-index';
import type { RatingsSource } from './product-index/ratings-source';
import { keepIndexFresh } from './product-index/refresh-index';
import { keepScheduleFresh } from './promotions/promotion-changes';
import { servePromotions } from './promotions/promotion-routes';
import { noteIfEmpty, serveSearchSettings } from './search/search-routes';
import { suggestionsFor } from './search/suggestions';
import type { PassCodesOn } from './taxonomy/codes-port';
import { serveTaxonomy } from './taxonomy/taxonomy-routes';

const BRAND_PREVIEW = 10;

/** What shoppers read of the catalogue. Carts and orders ask the database instead. */
export interface Catalog {
  productIndex: ProductIndex;
  popularity: Popularity;
  oldLinks: OldLinks;
  /** Call it while the modules are being created. */
  useRatings(source: RatingsSource): void;
}

export function createCatalog(
  core: Core,
  {
    sales,
    livePaths,
    passCodesOn,
  }: { sales: SalesSource; livePaths: LivePaths; passCodesOn: PassCodesOn },
): Catalog {
  const { routes, db, revision, clock } = core;
  const productIndex = createProductIndex(clock);
  const popularity = createPopularity(core, sales);
  let ratings: RatingsSource | undefined;
  keepIndexFresh(core, productIndex, () => ratings);
  keepScheduleFresh(core, productIndex);

  const misses = createMisses(core);
  serveSearchSettings(core, productIndex, misses);
  serveTaxonomy(core, productIndex, passCodesOn);

  servePromotions(core, productIndex);

  /** The index at the prices that this caller is to see. Only those of the present are shared. */
  function pricedFor(call: Pick<Call<Route>, 'request' | 'reply' | 'identity'>): ProductIndex {
    const previewed = previewTimeOf(call);
    if (!previewed) markShared(call.reply, revision);
    return productIndex.at(previewed ?? clock.now());
  }

  routes.serve(listProducts, (call) => {
    const { query, request, reply, locale } = call;
    const list = cachedList(pricedFor(call), query, popularity, locale);
    // Only the shop's search page asks for the closest match.
    const isMiss =
      list.meta.total === 0 &&
      query.closest &&
      noteIfEmpty(productIndex, misses, query.q ?? '', request.ip);
    // No shell may reuse an empty search, so that each one comes here to be counted.
    if (isMiss) reply.removeHeader(REVISION_HEADER);
    return list;
  });
  routes.serve(suggest, (call) =>
    suggestionsFor(
      productIndex.at(previewTimeOf(call) ?? clock.now()),
      call.query.q ?? '',
      call.locale,
    ),
  );

  routes.serve(getProduct, async (call) => {
    const { params, query, locale } = call;
    const priced = pricedFor(call);
    const entry = productIndex.bySlug(params.slug);
    const data = entry && (await readDetail(db, { productIndex: priced, ratings }, entry, locale));
    if (!entry || !data) throw notFound(msg('Product not found'));
    return {
      data,
      related: relatedTo(productIndex, entry, query.related).map((other) =>
        toListedProduct(locale, priced.prices(), other),
      ),
    };
  });

  routes.serve(listCategories, ({ query, reply, locale }) => {
    allowSharedCache(reply, revision);
    return {
      categories: nonEmptyCollections(productIndex.categories(locale)).slice(0, query.limit),
    };
  });
  routes.serve(getCategory, ({ params, reply, locale }) => {
    markShared(reply, revision);
    const category = productIndex.collection('categories', params.key, locale);
    if (!category) throw notFound(msg('Category not found'));
    const parentsOf = ({ parent_id }: Collection, depth = 0): Collection[] => {
      const parent =
        depth < MAX_CATEGORY_DEPTH &&
        productIndex.collection('categories', String(parent_id ?? ''), locale);
      return parent ? [...parentsOf(parent, depth + 1), parent] : [];
    };
    const children = productIndex
      .categories(locale)
      .filter(({ parent_id }) => parent_id === category.id);
    return { category, parents: parentsOf(category), children: nonEmptyCollections(children) };
  });

  routes.serve(listGoals, ({ reply, locale }) => {
    allowSharedCache(reply, revision);
    return { data: nonEmptyCollections(productIndex.goals(locale)) };
  });

  routes.serve(getGoal, ({ params, reply, locale }) => {
    markShared(reply, revision);
    const data = productIndex.collection('goals', params.key, locale);
    if (!data) throw notFound(msg('Goal not found'));
    return { data };
  });

  routes.serve(listBrands, ({ query, reply, locale }) => {
    allowSharedCache(reply, revision);
    return { brands: nonEmptyCollections(productIndex.brands(locale)).slice(0, query.limit) };
  });
  routes.serve(getBrand, (call) => {
    const { params, locale } = call;
    const prices = pricedFor(call).prices();
    const brand = productIndex.collection('brands', params.key, locale);
    if (!brand) throw notFound(msg('Brand not found'));
    const own = productIndex.featured().filter(({ product }) => product.brand.id === brand.id);
    return {
      brand: {
        ...brand,
        products: own
          .slice(0, BRAND_PREVIEW)
          .map((entry) => toListedProduct(locale, prices, entry)),
      },
    };
  });

  const counts = createEventLimit(core.clock);
  routes.serve(trackEvent, ({ body: { product_id: id, event }, request }) => {
    if (productIndex.byId(id) && counts(request.ip, id, event)) popularity.record(id, event);
    return {};
  });

  const oldLinks = createOldLinks(core, { productIndex, misses, livePaths });
  return { productIndex, popularity, oldLinks, useRatings: (source) => void (ratings = source) };
}
