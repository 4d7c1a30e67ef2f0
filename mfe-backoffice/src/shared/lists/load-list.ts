import type { PageMeta } from '@afiya/contracts/common/paging';
import { redirect } from 'react-router';

const LAST_PAGE = 100_000;
const MAX_SEARCH_LENGTH = 100;

/** The query's value if it is one of these. A link that is out of date still opens its list. */
export function choiceIn<Value extends string>(
  url: URL,
  name: string,
  values: readonly Value[],
): Value | undefined {
  return values.find((value) => value === url.searchParams.get(name));
}

/** The same for an id. */
export const idIn = (url: URL, name: string): string | undefined =>
  /^[1-9]\d{0,8}$/.exec(url.searchParams.get(name) ?? '')?.[0];

/** Loads the URL's page and search. A page that has emptied leads to the last one. */
export async function loadList<Answer extends { meta: PageMeta }>(
  url: URL,
  load: (query: { page: number; q?: string }) => Promise<Answer>,
): Promise<Answer> {
  const asked = Math.trunc(Number(url.searchParams.get('page')));
  const page = asked >= 1 ? Math.min(asked, LAST_PAGE) : 1;
  const q = [...(url.searchParams.get('q') ?? '').trim()].slice(0, MAX_SEARCH_LENGTH).join('');
  const answer = await load({ page, q: q || undefined });
  if (page <= answer.meta.last_page) return answer;
  const search = new URLSearchParams(url.search);
  search.set('page', `${answer.meta.last_page}`);
  throw redirect(`${url.pathname}?${search}`);
}
