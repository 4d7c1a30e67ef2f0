import { STANDARD_SLUGS } from '@afiya/contracts/catalog/page-paths';
import { splitLocale } from '@afiya/contracts/i18n/locale';
import { unescape } from 'node:querystring';
import { hasLiveProducts } from '../listing/live-addresses';
import type { ProductIndex } from '../product-index/product-index';
import { CAMPAIGNS } from './defaults/campaigns';

/** An address without its language, query, fragment or final slash. */
export const pathIn = (address: string): string =>
  splitLocale(address)[1].replace(/\/?([?#].*)?$/, '');

/** The page that a path names, if it names one of the merchant's. */
export function slugAt(path: string): string | undefined {
  const [, standard = ''] = /^\/([^/]+)$/.exec(path) ?? [];
  if (STANDARD_SLUGS.includes(standard)) return standard;
  const [, slug] = /^\/pages\/([^/]+)$/.exec(path) ?? [];
  return slug && unescape(slug);
}

/** Says whether a link is worth showing: it leads to no draft, no missing page and no empty list. */
export function linkCheck(
  productIndex: ProductIndex,
  liveSlugs: ReadonlySet<string>,
): (address: string) => boolean {
  return (address) => {
    if (!address.startsWith('/')) return true;
    const path = pathIn(address);
    const slug = slugAt(path);
    if (!slug) return hasLiveProducts(productIndex, path) ?? true;
    if (liveSlugs.has(slug)) return true;
    // With its default text, a campaign is only a frame for its products.
    const campaign = CAMPAIGNS.find((each) => each.slug === slug);
    return campaign
      ? hasLiveProducts(productIndex, `/shop/${campaign.tag}`) === true
      : STANDARD_SLUGS.includes(slug);
  };
}
