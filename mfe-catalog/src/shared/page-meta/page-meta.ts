import { pictureAt } from '@afiya/contracts/catalog/pictures';
import { settingsSlice } from '@afiya/contracts/shell/settings';
import type { Host } from '@afiya/platform';
import { localPath, t } from '@afiya/shared-ui';

const MAX_DESCRIPTION = 160;

export interface Crumb {
  name: string;
  path: string;
}

/**
 * What search engines and link previews read. Loaders work it out wherever they can, to keep pages
 * small.
 */
export interface PageMeta {
  title: string;
  description: string;
  url: string;
  image?: string;
  type: 'website' | 'product';
  indexed: boolean;
  /** From the home page to this one. Empty on the home page. */
  trail: Crumb[];
  /** JSON-LD, safe to put inside a script element. */
  structured: string[];
}

interface PageFacts extends Pick<PageMeta, 'title' | 'description'> {
  /** The canonical path. */
  path: string;
  /** The pages between the home page and this one. */
  parents?: Crumb[];
  /** The last breadcrumb, when it is not the title. */
  crumb?: string;
  image?: string | null;
  type?: PageMeta['type'];
  indexed?: boolean;
  structured?: object[];
}

export const SHOP_CRUMB: Crumb = { name: t('Shop'), path: '/shop' };

export const pageUrl = (host: Host, path: string): string => absoluteUrl(host, localPath(path));

function absoluteUrl(host: Host, path: string): string {
  return path.startsWith('/') ? host.store.read(settingsSlice).public_url + path : path;
}

/** As a raster, since link previews and Google take no SVG. */
export function sharedPicture(host: Host, url: string): string {
  return absoluteUrl(host, pictureAt(url, 1080));
}

function shorten(text: string): string {
  const characters = [...text];
  if (characters.length <= MAX_DESCRIPTION) return text;
  return `${characters
    .slice(0, MAX_DESCRIPTION - 1)
    .join('')
    .replace(/\s+\S*$/, '')}…`;
}

export function describePage(host: Host, facts: PageFacts): PageMeta {
  const { title, path, parents = [], crumb = title, structured = [] } = facts;
  const { share_image_url: shopImage } = host.store.read(settingsSlice);
  // A link to the home page is a link to the shop, and not to whatever it features.
  const image = path === '/' ? shopImage || facts.image : facts.image || shopImage;
  const trail =
    path === '/' ? [] : [{ name: t('Home'), path: '/' }, ...parents, { name: crumb, path }];
  const breadcrumbs = {
    '@type': 'BreadcrumbList',
    itemListElement: trail.map(({ name, path }, place) => ({
      '@type': 'ListItem',
      position: place + 1,
      name,
      item: pageUrl(host, path),
    })),
  };

  return {
    title,
    description: shorten(facts.description),
    url: pageUrl(host, path),
    image: image ? sharedPicture(host, image) : undefined,
    type: facts.type ?? 'website',
    indexed: facts.indexed ?? true,
    trail,
    structured: [...structured, ...(trail.length > 0 ? [breadcrumbs] : [])].map((thing) =>
      JSON.stringify({ '@context': 'https://schema.org', ...thing }).replaceAll('<', '\\u003c'),
    ),
  };
}
