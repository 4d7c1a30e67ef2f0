import { listCategories } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { LoaderArgs } from '@afiya/platform';
import { t } from '@afiya/shared-ui';
import { describePage, SHOP_CRUMB, type PageMeta } from '../../shared/page-meta/page-meta';

export async function loader({
  host,
  signal,
}: LoaderArgs): Promise<{ meta: PageMeta; categories: Collection[] }> {
  const { categories } = await host.api.call(listCategories, {}, { signal });
  return {
    meta: describePage(host, {
      title: t('Categories'),
      description: t('The whole shop, shelf by shelf.'),
      path: '/shop/category',
      parents: [SHOP_CRUMB],
    }),
    // Each one's page leads on to those under it.
    categories: categories.filter(({ parent_id }) => !parent_id),
  };
}
