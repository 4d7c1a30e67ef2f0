import type { Facets } from '@afiya/contracts/catalog/endpoints';
import { SORTS, type Sort } from '@afiya/contracts/catalog/listing';
import { formatAed, locale, t } from '@afiya/shared-ui';
import type { ListQuery } from '../../entities/product/fetch-cards';
import { queryFor, type Scope } from './listing-scope';
import { addressOf, FLAGS, type Choices } from './read-choices';

/** A group keeps its largest values, and every chosen one. */
const MAX_OPTIONS = 60;

const FLAG_LABELS = {
  in_stock: t('In stock'),
  discounted: t('On sale'),
  buy_one_get_one: t('Buy 1 Get 1'),
};

const SORT_LABELS: Record<Sort, string> = {
  relevance: t('Featured'),
  popular: t('Most popular'),
  newest: t('Newest'),
  price_asc: t('Price: low to high'),
  price_desc: t('Price: high to low'),
};

export interface FilterOption {
  /** The checkbox's name and value, as the URL has them. */
  name: string;
  value: string;
  label: string;
  count: number;
  chosen: boolean;
}

export interface Action {
  label: string;
  to: string;
}

/** The filter and sort panels as data, so that their components only draw. */
export interface Controls {
  path: string;
  /** What the API was asked, for counting with another price. */
  query: ListQuery;
  /** What the filter form sends along unchanged. */
  carried: [name: string, value: string][];
  groups: { title: string; options: FilterOption[] }[];
  price: { min?: number; max?: number; bounds: Facets['price'] };
  /** Each leads to the list without that filter. */
  applied: Action[];
  clearAll: string;
  sorts: (Action & { chosen: boolean })[];
}

function priceLabel({ price_min: min, price_max: max }: Choices): string | null {
  if (min === undefined)
    return max === undefined ? null : t('Up to {max}', { max: formatAed(max) });
  return max === undefined
    ? t('From {min}', { min: formatAed(min) })
    : t('{min} to {max}', { min: formatAed(min), max: formatAed(max) });
}

export function controlsFor(scope: Scope, choices: Choices, facets: Facets): Controls {
  const { path, query } = scope;
  const to = (change: Partial<Choices>) =>
    addressOf(path, { ...choices, page: 1, from: 1, ...change });
  const noPrice = { price_min: undefined, price_max: undefined };
  const applied: Action[] = [];

  function options(
    name: 'brand' | 'category' | 'goal' | 'dietary',
    values: Facets['dietary'],
  ): FilterOption[] {
    const chosen = choices[name];
    const unlisted = chosen.filter((slug) => !values.some((value) => value.slug === slug));
    const all = [
      ...values,
      ...unlisted.map((slug) => ({ slug, name: slug.replaceAll('-', ' '), count: 0 })),
    ];
    const largest = new Set([...all].sort((a, b) => b.count - a.count).slice(0, MAX_OPTIONS));
    for (const value of all.filter(({ slug }) => chosen.includes(slug))) {
      applied.push({
        label: value.name,
        to: to({ [name]: chosen.filter((slug) => slug !== value.slug) }),
      });
    }
    return all
      .filter((value) => largest.has(value) || chosen.includes(value.slug))
      .sort((a, b) => a.name.localeCompare(b.name, locale))
      .map(({ slug, name: label, count }) => ({
        name,
        value: slug,
        label,
        count,
        chosen: chosen.includes(slug),
      }));
  }

  const flags = FLAGS.filter((flag) => !query[flag])
    .map((name) => ({
      name,
      value: '1',
      label: FLAG_LABELS[name],
      count: facets[name],
      chosen: choices.flags.includes(name),
    }))
    .filter(({ count, chosen }) => count > 0 || chosen);

  const groups = [
    { title: t('Availability and offers'), options: flags },
    {
      title: t('Category'),
      options: query.category_id ? [] : options('category', facets.categories),
    },
    { title: t('Goal'), options: query.goal ? [] : options('goal', facets.goals ?? []) },
    { title: t('Brand'), options: query.brand_id ? [] : options('brand', facets.brands) },
    { title: t('Dietary'), options: options('dietary', facets.dietary) },
  ].filter((group) => group.options.length > 0);

  for (const { name, label } of flags.filter(({ chosen }) => chosen)) {
    applied.push({ label, to: to({ flags: choices.flags.filter((flag) => flag !== name) }) });
  }
  const price = priceLabel(choices);
  if (price) applied.push({ label: price, to: to(noPrice) });

  const { q, sort } = choices;
  return {
    path,
    query: queryFor(scope, choices),
    carried: Object.entries({ q, sort: sort === 'relevance' ? '' : sort }).filter(
      ([, value]) => value,
    ),
    groups,
    price: { min: choices.price_min, max: choices.price_max, bounds: facets.price },
    applied,
    clearAll: to({ brand: [], category: [], goal: [], dietary: [], flags: [], ...noPrice }),
    sorts: SORTS.map((each) => ({
      label: each === 'relevance' && q ? t('Best match') : SORT_LABELS[each],
      to: to({ sort: each }),
      chosen: each === sort,
    })),
  };
}
