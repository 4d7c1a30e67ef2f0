import type { ListedRedirect } from '@afiya/contracts/backoffice/redirects';
import { localePath, splitLocale } from '@afiya/contracts/i18n/locale';
import { namesPageByQuery } from '@afiya/contracts/shell/old-links';
import {
  addressKey,
  isElsewhere,
  keysFor,
  parseAddress,
  trackingIn,
  type Address,
} from './address';
import { platformTarget, shopifyProduct } from './platform-links';
import type { ShopPages } from './shop-pages';

export const MAX_STEPS = 10;

/** The merchant's redirect for the first of these keys that has one. */
export type FindRedirect = (keys: string[]) => Promise<string | undefined> | string | undefined;

export interface LinkContext {
  pages: ShopPages;
  findRedirect: FindRedirect;
  hasArabic: boolean;
}

export interface Trail {
  /** The address that was asked for, then each that it leads to. */
  addresses: string[];
  isLoop: boolean;
}

/** Whether the shop answers it without a redirect of the merchant's. */
export async function isServed(
  pages: ShopPages,
  { prefix, segments, query }: Address,
): Promise<boolean> {
  if (segments.length === 0 && namesPageByQuery(query)) return false;
  return ['', 'ar'].includes(prefix) && pages.isPage(segments);
}

async function nextAddress(
  { pages, findRedirect, hasArabic }: LinkContext,
  text: string,
): Promise<string | undefined> {
  const address = parseAddress(text);
  if (isElsewhere(text) || (await isServed(pages, address))) return undefined;
  const { prefix, segments, query } = address;
  const unprefixed = `/${segments.map(encodeURIComponent).join('/')}${query.size > 0 ? `?${query}` : ''}`;

  // As on Shopify, a product that is on sale keeps its address whatever the redirects say.
  const target =
    (await shopifyProduct(pages, address)) ??
    (await findRedirect(keysFor(address))) ??
    (prefix && (await isServed(pages, { ...address, prefix: '' }))
      ? unprefixed
      : await platformTarget(pages, address));
  if (!target || isElsewhere(target)) return target;
  const [locale, path] = splitLocale(target);
  return localePath(hasArabic && (address.isArabic || locale === 'ar') ? 'ar' : 'en', path);
}

/** Follows the merchant's redirects and the platforms' addresses, so that a shopper makes one hop. */
export async function followLink(context: LinkContext, start: string): Promise<Trail> {
  const addresses = [start];
  for (
    let next = await nextAddress(context, start);
    next;
    next = await nextAddress(context, next)
  ) {
    const key = addressKey(parseAddress(next));
    const isSeen =
      !isElsewhere(next) && addresses.some((each) => addressKey(parseAddress(each)) === key);
    addresses.push(next);
    // Two spellings of a page, such as with and without a final slash, are no loop.
    const isLoop = isSeen && !(await isServed(context.pages, parseAddress(next)));
    if (isLoop || addresses.length > MAX_STEPS + 1) return { addresses, isLoop: true };
  }
  return { addresses, isLoop: false };
}

/** Where to send a shopper, with their campaign's tags. Undefined if the address leads nowhere. */
export async function locationFor(
  context: LinkContext,
  address: string,
): Promise<string | undefined> {
  const { addresses, isLoop } = await followLink(context, address);
  const end = addresses.slice(1).at(-1);
  if (isLoop || !end || isElsewhere(end)) return isLoop ? undefined : end;

  const url = new URL(end, 'http://shop');
  for (const [key, value] of trackingIn(parseAddress(address).query)) {
    if (!url.searchParams.has(key)) url.searchParams.set(key, value);
  }
  // Two slashes in front would name another host.
  return url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}

export async function stateOf(
  context: LinkContext,
  source: string,
): Promise<ListedRedirect['state']> {
  if (await isServed(context.pages, parseAddress(source))) return 'unused';
  const end = await locationFor(context, source);
  return end && (isElsewhere(end) || (await isServed(context.pages, parseAddress(end))))
    ? 'working'
    : 'broken';
}
