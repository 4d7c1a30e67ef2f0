import type { ChosenProduct, ListEdit, ManagedList } from '@afiya/contracts/backoffice/taxonomy';
import { readCommaList } from '../../shared/forms/comma-list';

/** What the form holds. */
export interface CollectionDraft {
  name: string;
  name_ar: string;
  slug: string;
  description: string;
  description_ar: string;
  image_url: string | null;
  hidden: boolean;
  parent_id: number | null;
  search_words: string;
  products: ChosenProduct[];
}

export function draftOf(list: ManagedList | null): CollectionDraft {
  return {
    name: list?.name ?? '',
    name_ar: list?.name_ar ?? '',
    slug: list?.slug ?? '',
    description: list?.description ?? '',
    description_ar: list?.description_ar ?? '',
    image_url: list?.image_url ?? null,
    hidden: list?.hidden ?? false,
    parent_id: list?.parent_id ?? null,
    search_words: list?.search_words.join(', ') ?? '',
    products: list?.products ?? [],
  };
}

/** Only what was changed is sent, so that it cannot undo a colleague's change to another field. */
export function editOf({ products, search_words, ...rest }: Partial<CollectionDraft>): ListEdit {
  return {
    ...rest,
    product_ids: products?.map(({ id }) => id),
    search_words: search_words === undefined ? undefined : readCommaList(search_words),
  };
}

const LABELS: Record<keyof CollectionDraft, string> = {
  name: 'name',
  name_ar: 'Arabic name',
  slug: 'address',
  description: 'description',
  description_ar: 'Arabic description',
  image_url: 'picture',
  hidden: 'visibility',
  parent_id: 'parent',
  search_words: 'search words',
  products: 'products',
};

export const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

/** Says what a colleague has changed, with their words where saving again would replace them. */
export function conflictText(
  before: CollectionDraft,
  theirs: CollectionDraft,
  mine: Partial<CollectionDraft>,
): string {
  const changed = (Object.keys(LABELS) as (keyof CollectionDraft)[]).filter((key) =>
    differs(before[key], theirs[key]),
  );
  const clashes = changed
    .filter((key) => key in mine)
    .map((key) => {
      const value = theirs[key];
      return typeof value === 'string' && key !== 'image_url'
        ? `${LABELS[key]} (“${value}”)`
        : LABELS[key];
    });
  const what = changed.length > 0 ? `the ${changed.map((key) => LABELS[key]).join(', ')}` : 'this';
  const next =
    clashes.length > 0
      ? `Saving again replaces their ${clashes.join(', ')}.`
      : 'Save again to keep both their changes and yours.';
  return `Nothing is saved yet, because somebody else has changed ${what}. ${next}`;
}
