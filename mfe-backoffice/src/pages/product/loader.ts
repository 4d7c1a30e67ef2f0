import {
  getAnyProduct,
  listCollectionNames,
  type ManagedProduct,
  type SkuWarning,
} from '@afiya/contracts/backoffice/products';
import type { LoaderArgs } from '@afiya/platform';
import { loadHasArabic } from '../../shared/arabic';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader({ host, params: { id }, signal }: LoaderArgs): Promise<{
  product: ManagedProduct | null;
  warnings?: SkuWarning[];
  brands: string[];
  categories: string[];
  hasArabic: boolean;
}> {
  const [found, names, hasArabic] = await Promise.all([
    id ? host.api.call(getAnyProduct, { params: { id } }, { signal }) : null,
    host.api.call(listCollectionNames, {}, { signal }),
    loadHasArabic({ host, signal }),
  ]).catch(
    redirectIfMissing('/admin/products', host, 'That product is no longer in the catalogue'),
  );
  return { product: found?.data ?? null, warnings: found?.warnings, ...names, hasArabic };
}
