import { listBrands } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { FIRST_COLLECTIONS } from '../../entities/collection/menu-slice';
import { fetchCards } from '../../entities/product/fetch-cards';
import { loadArticle } from '../../features/content/load-article';
import type { Article } from '../../features/content/parse-article';
import { organization } from '../../shared/page-meta/organization';
import { describePage, type PageMeta } from '../../shared/page-meta/page-meta';

interface AboutData {
  meta: PageMeta;
  article: Article;
  brands: Collection[];
  pictures: (string | null)[];
}

export async function loader(args: LoaderArgs): Promise<AboutData> {
  const { host, signal } = args;
  const [article, { brands }, newest] = await Promise.all([
    loadArticle(args),
    host.api.call(listBrands, { query: { limit: FIRST_COLLECTIONS } }, { signal }),
    fetchCards(args, { sort: 'newest', per_page: 3 }),
  ]);
  const meta = describePage(host, {
    title: t('About us'),
    description: article.lead,
    path: article.path,
    structured: [organization(host)],
  });
  return { meta, article, brands, pictures: newest.map(({ image }) => image) };
}
