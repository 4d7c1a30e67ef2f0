import { matchPath } from 'react-router';

export type FooterLink = readonly [path: string, label: string];

/** A link shows only while some live release serves its path. */
export const FOOTER_COLUMNS: Record<string, readonly FooterLink[]> = {
  Shop: [
    ['/shop', 'All products'],
    ['/shop/category', 'Categories'],
    ['/shop/brand', 'Brands'],
    ['/shop/sale', 'Sale'],
    ['/shop/gifts', 'Gifts'],
  ],
  Account: [
    ['/account/profile', 'My account'],
    ['/account/order', 'My orders'],
    ['/track-order', 'Track an order'],
    ['/reorder', 'Reorder'],
    ['/wishlist', 'Wishlist'],
  ],
  Help: [
    ['/about', 'About us'],
    ['/contact', 'Contact us'],
    ['/faq', 'FAQ'],
    ['/return-policy', 'Returns'],
  ],
};

export const LEGAL_LINKS: readonly FooterLink[] = [
  ['/privacy-policy', 'Privacy policy'],
  ['/terms-and-conditions', 'Terms and conditions'],
];

/** Keeps the links that lead somewhere. */
export type ServedLinks = (links: readonly FooterLink[]) => readonly FooterLink[];

export function servedLinks(paths: readonly string[]): ServedLinks {
  const isServed = ([to]: FooterLink): boolean => paths.some((path) => matchPath(path, to));
  const known = new Map<readonly FooterLink[], readonly FooterLink[]>();
  return (links) => known.get(links) ?? known.set(links, links.filter(isServed)).get(links) ?? [];
}
