import {
  MAX_FILTER_VALUES,
  MAX_PRICE_FILTER,
  MAX_SEARCH_LENGTH,
  SORTS,
  type Sort,
} from '@afiya/contracts/catalog/listing';
import { MAX_PAGE } from '@afiya/contracts/common/paging';

/** One address shows at most this many pages at once. */
const MAX_PAGES_SHOWN = 20;

export const FLAGS = ['in_stock', 'discounted', 'buy_one_get_one'] as const;

/** What the shopper has chosen, under the names that the URL uses. */
export interface Choices {
  q: string;
  brand: string[];
  category: string[];
  goal: string[];
  dietary: string[];
  flags: (typeof FLAGS)[number][];
  price_min?: number;
  price_max?: number;
  sort: Sort;
  /** The list shows the pages from `from` to `page`. */
  from: number;
  page: number;
}

function cleanText(text: string): string {
  return text
    .trim()
    .slice(0, MAX_SEARCH_LENGTH)
    .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
    .trim();
}

function numberWithin(text: string | null, min: number, max: number): number | undefined {
  const value = text?.trim() ? Number(text) : NaN;
  return Number.isNaN(value) ? undefined : Math.max(min, Math.min(max, value));
}

/** Makes the best of any address: whatever it holds, the API accepts the result. */
export function readChoices(search: URLSearchParams): Choices {
  const list = (key: string) => {
    const values = search.getAll(key).flatMap((value) => value.split(','));
    return [...new Set(values.map(cleanText).filter(Boolean))].slice(0, MAX_FILTER_VALUES);
  };
  const min = numberWithin(search.get('price_min'), 0, MAX_PRICE_FILTER);
  const max = numberWithin(search.get('price_max'), 0, MAX_PRICE_FILTER);
  const isReversed = min !== undefined && max !== undefined && min > max;
  const page = Math.floor(numberWithin(search.get('page'), 1, MAX_PAGE) ?? 1);
  const earliest = Math.max(1, page - MAX_PAGES_SHOWN + 1);

  return {
    q: cleanText(search.get('q') ?? ''),
    brand: list('brand'),
    category: list('category'),
    goal: list('goal'),
    dietary: list('dietary'),
    flags: FLAGS.filter((flag) => ['1', 'true'].includes(search.get(flag) ?? '')),
    price_min: isReversed ? max : min,
    price_max: isReversed ? min : max,
    sort: SORTS.find((sort) => sort === search.get('sort')) ?? 'relevance',
    from: Math.floor(numberWithin(search.get('from'), earliest, page) ?? page),
    page,
  };
}

/** The one address of a set of choices. It leaves out what is the default. */
export function addressOf(path: string, choices: Choices): string {
  const { q, flags, price_min, price_max, sort, page, from } = choices;
  const search = new URLSearchParams(q ? { q } : {});
  for (const key of ['category', 'brand', 'goal', 'dietary'] as const) {
    for (const value of choices[key]) search.append(key, value);
  }
  for (const flag of flags) search.set(flag, '1');
  if (price_min !== undefined) search.set('price_min', String(price_min));
  if (price_max !== undefined) search.set('price_max', String(price_max));
  if (sort !== 'relevance') search.set('sort', sort);
  if (page > 1) search.set('page', String(page));
  if (from < page) search.set('from', String(from));
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}
