import type { Collection } from '@afiya/contracts/catalog/product';
import { privateSlice } from '@afiya/platform';

/** How many categories, and how many brands, every page starts with and the home page shows. */
export const FIRST_COLLECTIONS = 6;

export type MenuItem = Pick<Collection, 'name' | 'slug'> & { image: string | null };

export const menuSlice = privateSlice<{ categories: MenuItem[]; brands: MenuItem[] }>(
  'catalog',
  'menu',
  { categories: [], brands: [] },
);

export function toMenuItem({ name, slug, image }: Collection): MenuItem {
  return { name, slug, image: image?.url ?? null };
}
