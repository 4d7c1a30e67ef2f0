import type { LoaderArgs } from '@afiya/platform';
import { loadArticle } from '../../features/content/load-article';
import type { Article } from '../../features/content/parse-article';
import { describePage, type PageMeta } from '../../shared/page-meta/page-meta';

export async function loader(
  args: LoaderArgs,
): Promise<{ meta: PageMeta; article: Article & { path: string } }> {
  const article = await loadArticle(args);
  const { title, lead, path } = article;
  return { meta: describePage(args.host, { title, description: lead, path }), article };
}
