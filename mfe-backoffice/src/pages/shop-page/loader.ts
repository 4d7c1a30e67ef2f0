import { getManagedPage, type ManagedPage } from '@afiya/contracts/backoffice/pages';
import type { LoaderArgs } from '@afiya/platform';
import { loadPlaces, type Places } from '../../entities/content/places';
import { loadHasArabic } from '../../shared/arabic';
import { redirectIfMissing } from '../../shared/redirect-if-missing';

export async function loader(
  args: LoaderArgs,
): Promise<{ page: ManagedPage; places: Places; hasArabic: boolean }> {
  const {
    host,
    params: { slug = '' },
    signal,
  } = args;
  const [{ data: page }, places, hasArabic] = await Promise.all([
    host.api
      .call(getManagedPage, { params: { slug } }, { signal })
      .catch(
        redirectIfMissing('/admin/storefront/pages', host, 'That page has been moved or deleted'),
      ),
    loadPlaces(args),
    loadHasArabic(args),
  ]);
  return { page, places, hasArabic };
}
