import type { ListSummary } from '@afiya/contracts/backoffice/taxonomy';
import { LIST_KINDS, type ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';

export const BACK_TO_STOREFRONT = { to: '/admin/storefront', label: 'Storefront' };

export const KIND_TEXTS: Record<ListKind, { title: string; lead: string; empty: string }> = {
  categories: {
    title: 'Categories',
    lead: 'In the order of the shop’s menus. A later import keeps what you change here.',
    empty: 'Categories come with the products that you import, or you can add one.',
  },
  brands: {
    title: 'Brands',
    lead: 'In the order of the shop’s menus. A later import keeps what you change here.',
    empty: 'Brands come with the products that you import, or you can add one.',
  },
  goals: {
    title: 'Goals',
    lead: 'What shoppers come for. Each goal is a list, a filter and a search result.',
    empty: 'Name a need, such as Sleep or Energy, and choose its products and its search words.',
  },
};

export const collectionsPath = (kind: ListKind): string => `/admin/storefront/${kind}`;

/** Which of the three a screen's address is of. */
export const kindAt = ({ pathname }: URL): ListKind =>
  LIST_KINDS.find((kind) => pathname.toLowerCase().startsWith(collectionsPath(kind))) ??
  'categories';

export interface PlacedSummary extends ListSummary {
  /** The names of the categories that it stands under, the topmost first. */
  above: string[];
  isFirst: boolean;
  isLast: boolean;
}

/** Takes them as the API lists them, with each parent before its children. */
export function placed(all: ListSummary[]): PlacedSummary[] {
  const trails = new Map<number | null, string[]>();
  const lasts = new Map(all.map(({ parent_id, id }) => [parent_id, id]));
  const firsts = new Map([...all].reverse().map(({ parent_id, id }) => [parent_id, id]));
  return all.map((each) => {
    const { id, name, parent_id } = each;
    const above = trails.get(parent_id) ?? [];
    trails.set(id, [...above, name]);
    return {
      ...each,
      above,
      isFirst: firsts.get(parent_id) === id,
      isLast: lasts.get(parent_id) === id,
    };
  });
}
