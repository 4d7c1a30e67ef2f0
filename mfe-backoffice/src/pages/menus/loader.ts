import { getMenus, type ManagedMenus } from '@afiya/contracts/backoffice/menus';
import type { LoaderArgs } from '@afiya/platform';
import { loadPlaces, type Places } from '../../entities/content/places';
import { loadHasArabic } from '../../shared/arabic';

export async function loader(
  args: LoaderArgs,
): Promise<{ menus: ManagedMenus; places: Places; hasArabic: boolean }> {
  const [{ data: menus }, places, hasArabic] = await Promise.all([
    args.host.api.call(getMenus, {}, { signal: args.signal }),
    loadPlaces(args),
    loadHasArabic(args),
  ]);
  return { menus, places, hasArabic };
}
