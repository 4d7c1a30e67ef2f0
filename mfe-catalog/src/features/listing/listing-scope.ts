import { getBrand, getCategory } from '@afiya/contracts/catalog/endpoints';
import { MAX_SEARCH_LENGTH } from '@afiya/contracts/catalog/listing';
import { brandPath, categoryPath, tagSlug } from '@afiya/contracts/catalog/paths';
import { notFound, type LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { fetchCards, type ListQuery } from '../../entities/product/fetch-cards';
import { orNotFound } from '../../shared/or-not-found';
import { SHOP_CRUMB, type Crumb } from '../../shared/page-meta/page-meta';
import type { Choices } from './read-choices';

/** Which part of the catalogue a list is of, before the shopper's own filters. */
export interface Scope {
  path: string;
  /** Absent for a tag, whose spelling comes with its products. */
  title?: string;
  lead: string;
  /** Without one the heading is plain. */
  picture?: string;
  parents: Crumb[];
  query: ListQuery;
}

/** Built-in lists, which exist even while they have no products. */
const BUILT_IN_LISTS = new Map<string, Pick<Scope, 'title' | 'lead' | 'query'>>([
  [
    'sale',
    {
      title: t('Sale'),
      lead: t('Reduced prices, while stock lasts.'),
      query: { discounted: true },
    },
  ],
  [
    'gifts',
    {
      title: t('Gifts'),
      lead: t('Sets and small luxuries for a host, a new parent or someone who trains at dawn.'),
      query: { tag: 'gifts' },
    },
  ],
  [
    'singles-day',
    {
      title: t('Singles Day'),
      lead: t('Our 11.11 selection: something good, from you to you.'),
      query: { tag: 'singles-day' },
    },
  ],
]);

export async function scopeOf({ host, params, url, signal }: LoaderArgs): Promise<Scope> {
  // The API uses these two names for its own lists, so no brand or category can have them.
  if (params.brand === 'brands') throw notFound(t('Brand not found'));
  if (params.category === 'categories') throw notFound(t('Category not found'));

  if (params.brand) {
    const call = host.api.call(getBrand, { params: { key: params.brand } }, { signal });
    const { id, slug, name, description, image } = (await orNotFound(call, t('Brand not found')))
      .brand;
    const parents = [SHOP_CRUMB, { name: t('Brands'), path: '/shop/brand' }];
    return {
      path: brandPath(slug),
      title: name,
      lead: description,
      picture: image?.url,
      parents,
      query: { brand_id: id },
    };
  }
  if (params.category) {
    const call = host.api.call(getCategory, { params: { key: params.category } }, { signal });
    const { id, slug, name, description, image } = (await orNotFound(call, t('Category not found')))
      .category;
    const parents = [SHOP_CRUMB, { name: t('Categories'), path: '/shop/category' }];
    return {
      path: categoryPath(slug),
      title: name,
      lead: description,
      picture: image?.url,
      parents,
      query: { category_id: id },
    };
  }
  const named = params.tag ?? /^\/shop\/([^/]+)/i.exec(url.pathname)?.[1];
  if (named) {
    const tag = tagSlug(named);
    if (!tag || tag.length > MAX_SEARCH_LENGTH)
      throw notFound(t('Page not found: {path}', { path: url.pathname }));
    const path = `/shop/${encodeURIComponent(tag)}`;
    const builtIn = BUILT_IN_LISTS.get(tag);
    if (!builtIn) return { path, parents: [SHOP_CRUMB], lead: '', query: { tag } };
    const [first] = await fetchCards({ host, signal }, { ...builtIn.query, per_page: 1 });
    return { path, parents: [SHOP_CRUMB], picture: first?.image ?? undefined, ...builtIn };
  }
  if (/^\/search/i.test(url.pathname)) {
    return { path: '/search', title: t('Search'), lead: '', parents: [], query: {} };
  }
  const lead = t('Vitamins, supplements, beauty and organic food, from every brand that we stock.');
  return { path: '/shop', title: t('All products'), lead, parents: [], query: {} };
}

export function queryFor(scope: Scope, choices: Choices): ListQuery {
  const { q, brand, category, dietary, flags, price_min, price_max, sort, page } = choices;
  return {
    ...(q && { q, closest: true }),
    brand_id: brand.join() || undefined,
    category_id: category.join() || undefined,
    dietary: dietary.join() || undefined,
    ...Object.fromEntries(flags.map((flag) => [flag, true])),
    price_min,
    price_max,
    sort,
    page,
    ...scope.query,
  };
}
