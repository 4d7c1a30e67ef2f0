import { MAX_PAGE, type PageMeta } from '@afiya/contracts/common/paging';
import { redirect } from 'react-router';

/** Loads the URL's page. One that makes no sense is the first, and one past the end is the last. */
export async function loadPaged<Answer extends { meta: PageMeta }>(
  url: URL,
  load: (page: number) => Promise<Answer>,
): Promise<Answer> {
  const asked = Math.trunc(Number(url.searchParams.get('page')));
  const answer = await load(asked >= 1 ? Math.min(asked, MAX_PAGE) : 1);
  if (asked > answer.meta.last_page)
    throw redirect(`${url.pathname}?page=${answer.meta.last_page}`);
  return answer;
}
