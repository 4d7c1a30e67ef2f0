import { LIST_PATHS, productPath, STANDING_PATHS, tagPath } from '@afiya/contracts/catalog/paths';
import { localePath, type Locale } from '@afiya/contracts/i18n/locale';
import { nonEmptyCollections } from '../product-index/indexed-collections';
import type { ProductIndex } from '../product-index/product-index';
import { element, escapeXml, XML_DECLARATION } from './xml';

const NAMESPACE = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"';
const LINKS_NAMESPACE = 'xmlns:xhtml="http://www.w3.org/1999/xhtml"';
/** The protocol's limits for one file, the second with room for the wrapper. */
const MAX_URLS = 50_000;
const MAX_BYTES = 50_000_000;

/** Every page that a search engine should know, with the time of its last change where we have one. */
export function pagesOf(productIndex: ProductIndex): Map<string, number | undefined> {
  const pages = new Map<string, number | undefined>(
    STANDING_PATHS.map((path) => [path, undefined]),
  );
  const entries = productIndex.featured().toSorted((a, b) => a.product.id - b.product.id);
  const tags = new Set<string>();
  for (const { product, updatedAt, ...entry } of entries) {
    pages.set(productPath(product.slug), updatedAt);
    if (product.variants.length > 1) {
      for (const { slug } of product.variants)
        pages.set(productPath(product.slug, slug), updatedAt);
    }

    for (const tag of entry.tags.keys()) tags.add(tag);
  }
  for (const kind of ['brands', 'categories', 'goals'] as const)
    for (const { slug } of nonEmptyCollections(productIndex[kind]()))
      pages.set(LIST_PATHS[kind](slug), undefined);
  for (const path of [...tags].map(tagPath)) if (path) pages.set(path, undefined);
  return pages;
}

/** Each language's address names them all, itself included. */
function alternatesOf(origin: string, path: string, locales: readonly Locale[]): string {
  if (locales.length < 2) return '';
  const link = (language: string, href: string) =>
    `<xhtml:link rel="alternate" hreflang="${language}" href="${escapeXml(origin + href)}"/>`;
  const links = locales.map((locale) => link(`${locale}-AE`, localePath(locale, path)));
  return links.join('') + link('x-default', path);
}

/** One file, or as many as the limits need. */
export function sitemapFiles(
  origin: string,
  pages: Map<string, number | undefined>,
  locales: readonly Locale[] = ['en'],
): string[] {
  const files: string[][] = [];
  let urls: string[] = [];
  let bytes = 0;
  for (const [path, changedAt] of pages) {
    const lastmod = changedAt === undefined ? undefined : new Date(changedAt).toISOString();
    const details = element('lastmod', lastmod) + alternatesOf(origin, path, locales);
    for (const locale of locales) {
      const url = `<url>${element('loc', origin + localePath(locale, path))}${details}</url>\n`;
      if (urls.length === MAX_URLS || bytes + url.length > MAX_BYTES) {
        files.push(urls);
        [urls, bytes] = [[], 0];
      }
      urls.push(url);
      bytes += url.length;
    }
  }
  const namespaces = locales.length > 1 ? `${NAMESPACE} ${LINKS_NAMESPACE}` : NAMESPACE;
  return [...files, urls].map(
    (each) => `${XML_DECLARATION}<urlset ${namespaces}>\n${each.join('')}</urlset>\n`,
  );
}

/** The parts are at the root too, since a sitemap may list only what lies under its own folder. */
export function sitemapIndex(origin: string, parts: number): string {
  const items = Array.from({ length: parts }, (_, at) => {
    return `<sitemap>${element('loc', `${origin}/sitemap.xml?part=${at + 1}`)}</sitemap>\n`;
  });
  return `${XML_DECLARATION}<sitemapindex ${NAMESPACE}>\n${items.join('')}</sitemapindex>\n`;
}
