import { listPages } from '@afiya/contracts/backoffice/pages';
import { listManagedLists, type ListSummary } from '@afiya/contracts/backoffice/taxonomy';
import { LIST_KINDS, LIST_NOUNS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { LIST_PATHS } from '@afiya/contracts/catalog/paths';
import type { LoaderArgs } from '@afiya/platform';

/** More are reached by typing their address. */
const MAX_SUGGESTED = 300;

export type NamedList = Pick<ListSummary, 'name' | 'slug'>;

/** What a link or a row of products can point at. */
export interface Places {
  lists: Record<ListKind, NamedList[]>;
  links: { label: string; to: string }[];
}

const BUILT_IN = [
  { label: 'All products', to: '/shop' },
  { label: 'New products', to: '/shop?sort=newest' },
  { label: 'Sale', to: '/shop/sale' },
  { label: 'All categories', to: '/shop/category' },
  { label: 'All brands', to: '/shop/brand' },
  { label: 'Track an order', to: '/track-order' },
];

export async function loadPlaces({ host, signal }: LoaderArgs): Promise<Places> {
  const read = async (kind: ListKind): Promise<NamedList[]> => {
    const { data } = await host.api.call(listManagedLists, { params: { kind } }, { signal });
    return data.map(({ name, slug }) => ({ name, slug }));
  };
  const [pages, categories, brands, goals] = await Promise.all([
    host.api.call(listPages, {}, { signal }),
    read('categories'),
    read('brands'),
    read('goals'),
  ]);
  const lists = { categories, brands, goals };
  const ofLists = LIST_KINDS.flatMap((kind) =>
    lists[kind].slice(0, MAX_SUGGESTED).map(({ name, slug }) => ({
      label: `${name} (${LIST_NOUNS[kind]})`,
      to: LIST_PATHS[kind](slug),
    })),
  );
  return {
    lists,
    links: [
      ...BUILT_IN,
      ...pages.data.map(({ title, path }) => ({ label: title, to: path })),
      ...ofLists,
    ],
  };
}

export const editorPath = (slug: string): string =>
  `/admin/storefront/pages/${encodeURIComponent(slug)}`;
