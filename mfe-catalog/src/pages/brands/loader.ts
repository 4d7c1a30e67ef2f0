import { listBrands } from '@afiya/contracts/catalog/endpoints';
import type { Collection } from '@afiya/contracts/catalog/product';
import type { LoaderArgs } from '@afiya/platform';
import { locale, t } from '@afiya/shared-ui';
import { describePage, SHOP_CRUMB, type PageMeta } from '../../shared/page-meta/page-meta';

export async function loader({
  host,
  signal,
}: LoaderArgs): Promise<{ meta: PageMeta; brands: Collection[] }> {
  const { brands } = await host.api.call(listBrands, {}, { signal });
  return {
    meta: describePage(host, {
      title: t('Brands'),
      description: t('Every maker on our shelves, from A to Z.'),
      path: '/shop/brand',
      parents: [SHOP_CRUMB],
    }),
    brands: [...brands].sort((a, b) => a.name.localeCompare(b.name, locale)),
  };
}
