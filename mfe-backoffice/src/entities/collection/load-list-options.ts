import { listManagedLists } from '@afiya/contracts/backoffice/taxonomy';
import type { ApiClient } from '@afiya/platform';
import { placed } from './collection-kinds';
import type { Option } from './slug-picker';

export type ListOptions = Record<'brands' | 'categories', Option[]>;

export async function loadListOptions(api: ApiClient, signal: AbortSignal): Promise<ListOptions> {
  const [brands, categories] = await Promise.all([
    api.call(listManagedLists, { params: { kind: 'brands' } }, { signal }),
    api.call(listManagedLists, { params: { kind: 'categories' } }, { signal }),
  ]);
  return {
    brands: brands.data.map(({ slug, name }) => ({ slug, name })),
    categories: placed(categories.data).map(({ slug, name, above }) => ({
      slug,
      name: [...above, name].join(' › '),
    })),
  };
}
