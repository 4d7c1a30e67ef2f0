import { and, ilike, or, type Column, type SQL } from 'drizzle-orm';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { withLatinDigits } from '../digits';

export interface Paging {
  page?: number;
  per_page?: number;
}

const MAX_WORDS = 8;

export function pageMeta(total: number, { page = 1, per_page = 24 }: Paging): PageMeta {
  return {
    current_page: page,
    last_page: Math.max(1, Math.ceil(total / per_page)),
    per_page,
    total,
  };
}

/** One page of a query that has a total order, with the `meta` of a list of `total` rows. */
export async function pageOf<Row>(
  query: { limit(rows: number): { offset(rows: number): PromiseLike<Row[]> } },
  total: number,
  paging: Paging,
): Promise<{ rows: Row[]; meta: PageMeta }> {
  const meta = pageMeta(total, paging);
  const { current_page: page, per_page: size } = meta;
  return { rows: await query.limit(size).offset((page - 1) * size), meta };
}

/** `%` and `_` in the text stand for themselves. */
export function contains(column: Column | SQL, text: string): SQL {
  return ilike(column, `%${text.replace(/[\\%_]/g, '\\$&')}%`);
}

/** Every word of a search has to be found in one of its places. No words, no condition. */
export function everyWord(
  search: string | undefined,
  places: (word: string) => (SQL | undefined)[],
): SQL | undefined {
  const words = search?.match(/\S+/g)?.slice(0, MAX_WORDS) ?? [];
  return and(
    ...words.map((word) => or(...[...new Set([word, withLatinDigits(word)])].flatMap(places))),
  );
}
