import { msg } from '@afiya/shared-ui';
import { matchPath } from 'react-router';

export type FooterLink = readonly [path: string, label: string];

/** A link shows only while some live release serves its path. */
export const FOOTER_COLUMNS: Record<string, readonly FooterLink[]> = {
  [msg('Shop')]: [
    ['/shop', msg('All products')],
    ['/shop/category', msg('Categories')],
    ['/shop/brand', msg('Brands')],
    ['/shop/sale', msg('Sale')],
    ['/shop/gifts', msg('Gifts')],
  ],
  [msg('Account')]: [
    ['/account/profile', msg('My account')],
    ['/account/order', msg('My orders')],
    ['/track-order', msg('Track an order')],
    ['/reorder', msg('Reorder')],
    ['/wishlist', msg('Wishlist')],
  ],
  [msg('Help')]: [
    ['/about', msg('About us')],
    ['/contact', msg('Contact us')],
    ['/faq', msg('FAQ')],
    ['/return-policy', msg('Returns')],
  ],
};

export const LEGAL_LINKS: readonly FooterLink[] = [
  ['/privacy-policy', msg('Privacy policy')],
  ['/terms-and-conditions', msg('Terms and conditions')],
];

/** Keeps the links that lead somewhere. */
export type ServedLinks = (links: readonly FooterLink[]) => readonly FooterLink[];

export function servedLinks(paths: readonly string[]): ServedLinks {
  const isServed = ([to]: FooterLink): boolean => paths.some((path) => matchPath(path, to));
  const known = new Map<readonly FooterLink[], readonly FooterLink[]>();
  return (links) => known.get(links) ?? known.set(links, links.filter(isServed)).get(links) ?? [];
}
