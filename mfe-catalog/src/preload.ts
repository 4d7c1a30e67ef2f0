import { listBrands, listCategories } from '@afiya/contracts/catalog/endpoints';
import type { PreloadArgs } from '@afiya/platform';
import { FIRST_COLLECTIONS, menuSlice, toMenuItem } from './entities/collection/menu-slice';

export async function preload({ host }: PreloadArgs): Promise<void> {
  const query = { limit: FIRST_COLLECTIONS };
  const [{ categories }, { brands }] = await Promise.all([
    host.api.call(listCategories, { query }),
    host.api.call(listBrands, { query }),
  ]);
  host.store.write(menuSlice, {
    categories: categories.map(toMenuItem),
    brands: brands.map(toMenuItem),
  });
}
