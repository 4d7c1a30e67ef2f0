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
import type { Core } from '../../core/core';
import { shareBriefly } from '../../core/http/cache-headers';
import { notFound } from '../../core/http/refusal';
import { recentList } from './listing/list-cache';
import { listed } from './listing/listed-product';
import { readDetail } from './listing/product-detail';
import { relatedTo } from './listing/related-products';
import { createEventLimit } from './popularity/event-limit';
import { createPopularity, type Popularity, type SalesSource } from './popularity/popularity';
import { findCollection, stocked } from './product-index/indexed-collections';
import { createShelf, type Shelf } from './product-index/product-index';
import type { RatingsSource } from './product-index/ratings-source';
import { keepFresh } from './product-index/refresh-index';
import { suggestionsFor } from './search/suggestions';

const BRAND_PREVIEW = 10;

/** What shoppers read of the catalogue. Carts and orders ask the database instead. */
export interface Catalogue {
  shelf: Shelf;
  popularity: Popularity;
  /** Call it while the modules are being created. */
  useRatings(source: RatingsSource): void;
}

export function createCatalogue(core: Core, { sales }: { sales: SalesSource }): Catalogue {
  const { routes, db } = core;
  const shelf = createShelf();
  const popularity = createPopularity(core, sales);
  let ratings: RatingsSource | undefined;
  keepFresh(core, shelf, () => ratings);

  routes.serve(listProducts, ({ query }) => recentList(shelf, query, popularity));
  routes.serve(suggest, ({ query }) => suggestionsFor(shelf, query.q ?? ''));

  routes.serve(getProduct, async ({ params }) => {
    const entry = shelf.bySlug(params.slug);
    const data = entry && (await readDetail(db, entry, ratings));
    if (!entry || !data) throw notFound('Product not found');
    return { data, related: relatedTo(shelf, entry).map((other) => listed(other)) };
  });

  routes.serve(listCategories, ({ query, reply }) => {
    shareBriefly(reply);
    return { categories: stocked(shelf.categories()).slice(0, query.limit) };
  });
  routes.serve(getCategory, ({ params }) => {
    const category = findCollection(shelf.categories(), params.key);
    if (!category) throw notFound('Category not found');
    return { category };
  });

  routes.serve(listBrands, ({ query, reply }) => {
    shareBriefly(reply);
    return { brands: stocked(shelf.brands()).slice(0, query.limit) };
  });
  routes.serve(getBrand, ({ params }) => {
    const brand = findCollection(shelf.brands(), params.key);
    if (!brand) throw notFound('Brand not found');
    const own = shelf.featured().filter(({ product }) => product.brand.id === brand.id);
    return {
      brand: { ...brand, products: own.slice(0, BRAND_PREVIEW).map((entry) => listed(entry)) },
    };
  });

  const counts = createEventLimit(core.clock);
  routes.serve(trackEvent, ({ body: { product_id: id, event }, request }) => {
    if (shelf.byId(id) && counts(request.ip, id, event)) popularity.record(id, event);
    return {};
  });

  return { shelf, popularity, useRatings: (source) => void (ratings = source) };
}
