import { getBrand, getCategory } from '@afiya/contracts/catalog/endpoints';
import { getGoal } from '@afiya/contracts/catalog/goals';
import { MAX_SEARCH_LENGTH } from '@afiya/contracts/catalog/listing';
import { brandPath, categoryPath, goalPath, tagSlug } from '@afiya/contracts/catalog/paths';
import type { Collection } from '@afiya/contracts/catalog/product';
import { notFound, type LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { redirect } from 'react-router';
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
  /** The categories under this one. */
  children?: Crumb[];
  /** The merchant has hidden it, so search engines should not list it either. */
  isHidden?: boolean;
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
      lead: t('Something for every occasion.'),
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

/** An address from before a renaming or a merge leads on to today's. */
function collectionScope(
  { id, slug, name, description, image, hidden }: Collection,
  pathOf: (slug: string) => string,
  asked: string,
  url: URL,
): Omit<Scope, 'parents' | 'query'> {
  const path = pathOf(slug);
  if (asked !== slug && asked !== String(id)) throw redirect(path + url.search, 301);
  return { path, title: name, lead: description, picture: image?.url, isHidden: hidden };
}

const categoryCrumb = ({ name, slug }: Collection): Crumb => ({ name, path: categoryPath(slug) });

export async function scopeOf({ host, params, url, signal }: LoaderArgs): Promise<Scope> {
  // The API uses these two names for its own lists, so no brand or category can have them.
  if (params.brand === 'brands') throw notFound(t('Brand not found'));
  if (params.category === 'categories') throw notFound(t('Category not found'));

  if (params.brand) {
    const call = host.api.call(getBrand, { params: { key: params.brand } }, { signal });
    const { brand } = await orNotFound(call, t('Brand not found'));
    return {
      ...collectionScope(brand, brandPath, params.brand, url),
      parents: [SHOP_CRUMB, { name: t('Brands'), path: '/shop/brand' }],
      query: { brand_id: brand.id },
    };
  }

  if (params.category) {
    const call = host.api.call(getCategory, { params: { key: params.category } }, { signal });
    const {
      category,
      parents = [],
      children = [],
    } = await orNotFound(call, t('Category not found'));
    // With parents to name, a phone has no room for the index too.
    const above =
      parents.length > 0
        ? parents.map(categoryCrumb)
        : [{ name: t('Categories'), path: '/shop/category' }];
    return {
      ...collectionScope(category, categoryPath, params.category, url),
      parents: [SHOP_CRUMB, ...above],
      children: children.map(categoryCrumb),
      query: { category_id: category.id },
    };
  }

  if (params.goal) {
    const call = host.api.call(getGoal, { params: { key: params.goal } }, { signal });
    const { data } = await orNotFound(call, t('Page not found: {path}', { path: url.pathname }));
    return {
      ...collectionScope(data, goalPath, params.goal, url),
      parents: [SHOP_CRUMB],
      query: { goal: data.id },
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
  const lead = t('Everything that we stock, in one place.');
  return { path: '/shop', title: t('All products'), lead, parents: [], query: {} };
}

export function queryFor(scope: Scope, choices: Choices): ListQuery {
  const { q, brand, category, goal, dietary, flags, price_min, price_max, sort, page } = choices;
  return {
    ...(q && { q, closest: true }),
    brand_id: brand.join() || undefined,
    category_id: category.join() || undefined,
    goal: goal.join() || undefined,
    dietary: dietary.join() || undefined,
    ...Object.fromEntries(flags.map((flag) => [flag, true])),
    price_min,
    price_max,
    sort,
    page,
    ...scope.query,
  };
}
