import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { LIST_PATHS, productPath, STANDING_PATHS, tagPath } from '@afiya/contracts/catalog/paths';
import type { CollectionRow } from '../product-index/indexed-collections';
import { slugify } from '../saving/slugs';
import type { Address } from './address';
import { hasTag, type ShopPages } from './shop-pages';
import { USUAL_COLLECTIONS, USUAL_PAGES } from './usual-pages';

type Found = string | undefined;

const ANY_KIND = ['categories', 'brands', 'goals', 'tags'] as const;

/** WordPress writes "2.5" as "2-5" and drops a "+", so names are also compared by their letters alone. */
const lettersOf = (text: string): string => slugify(text).replace(/-(and-)?/g, '');

function listNamed(
  { productIndex }: ShopPages,
  kinds: readonly (ListKind | 'tags')[],
  name: string | null | undefined,
): Found {
  if (!name) return undefined;
  for (const kind of kinds) {
    if (kind === 'tags') {
      const path = hasTag(productIndex, name) && tagPath(name);
      if (path) return path;
      continue;
    }
    const slugs = productIndex.arranged(`old names of ${kind}`, () => {
      const rows = productIndex[kind]().flatMap(
        ({ id, product_count }) => (product_count > 0 && productIndex.rowOf(kind, id)) || [],
      );
      const by = (namesOf: (row: CollectionRow) => string[]) =>
        rows.flatMap((row) =>
          namesOf(row)
            .filter(Boolean)
            .map((each) => [lettersOf(each), row.slug] as const),
        );
      return new Map([
        ...by((row) => [row.nameAr, ...row.formerNames, ...row.formerSlugs]),
        ...by((row) => [row.name]),
        ...by((row) => [row.slug]),
      ]);
    });
    const slug = slugs.get(lettersOf(name));
    if (slug) return LIST_PATHS[kind](slug);
  }
}

/** WooCommerce's export has no slugs, but WordPress makes them from names, as the shop does. */
function productNamed({ productIndex }: ShopPages, name: string | null | undefined): Found {
  if (!name) return undefined;
  const byLetters = () =>
    productIndex.arranged('products by letters', () => {
      const slugs = new Map<string, string>();
      for (const {
        product: { slug },
      } of productIndex.featured()) {
        const letters = slug.replace(/-(and-)?/g, '');
        // "1-5-kg" and "15-kg" are different goods, so neither is guessed at.
        slugs.set(letters, slugs.has(letters) ? '' : slug);
      }
      return slugs;
    });
  const slug = productIndex.bySlug(slugify(name))?.product.slug ?? byLetters().get(lettersOf(name));
  return slug ? productPath(slug) : undefined;
}

/** `/products/{handle}`, alone or under a collection. */
export async function shopifyProduct(pages: ShopPages, { segments }: Address): Promise<Found> {
  const [folder, handle, ...more] = segments
    .slice(segments[0] === 'collections' ? 2 : 0)
    .map((each) => each.toLowerCase());
  if (folder !== 'products' || !handle || more.length > 0) return undefined;
  return pages.findProduct(`shopify:${handle}`, slugify(handle));
}

function shopifyCollection(
  pages: ShopPages,
  [handle = '', tags, ...more]: string[],
  query: URLSearchParams,
): Found {
  if (more.length > 0) return undefined;
  if (handle === 'vendors' && query.get('q')) return listNamed(pages, ['brands'], query.get('q'));
  if (handle === 'types' && query.get('q')) return listNamed(pages, ['categories'], query.get('q'));
  const tagged = handle === 'all' ? listNamed(pages, ['tags'], tags?.split(/[+ ]/)[0]) : undefined;
  return tagged ?? listNamed(pages, ANY_KIND, handle) ?? USUAL_COLLECTIONS.get(handle);
}

async function wordPressQuery(pages: ShopPages, query: URLSearchParams): Promise<Found> {
  const [id, words] = [query.get('p'), query.get('s')];
  if (id) return pages.findProduct(`woo:id:${id}`);
  if (query.has('product')) return productNamed(pages, query.get('product'));
  if (words) return `/search?${new URLSearchParams({ q: words })}`;
  return (
    listNamed(pages, ['categories'], query.get('product_cat')?.split('/').at(-1)) ??
    listNamed(pages, ['tags'], query.get('product_tag')) ??
    (query.get('post_type') === 'product' ? '/shop' : undefined)
  );
}

async function pageNamed(pages: ShopPages, name: string): Promise<Found> {
  const slug = slugify(name);
  if (!slug) return undefined;
  if ((STANDING_PATHS as readonly string[]).includes(`/${slug}`)) return `/${slug}`;
  return (await pages.isPage(['pages', slug]))
    ? `/pages/${encodeURIComponent(slug)}`
    : USUAL_PAGES.get(slug);
}

/** Where an address of Shopify's or WooCommerce's leads in this shop, without its language. */
export async function platformTarget(
  pages: ShopPages,
  { segments, query }: Address,
): Promise<Found> {
  // WordPress puts a list's later pages, and its feed, under the list.
  const path = segments
    .join('/')
    .toLowerCase()
    .replace(/\/(page\/\d+|feed)$/, '');
  const [first = '', ...rest] = path.split('/');
  const last = rest.at(-1);
  if (!first) return wordPressQuery(pages, query);
  if (!last) return pageNamed(pages, first);

  switch (first) {
    case 'collections':
      // A product that has gone is missed, so that the merchant can say where it went.
      return shopifyCollection(pages, rest, query);
    case 'pages':
    case 'policies':
      return rest.length === 1 ? pageNamed(pages, last) : undefined;
    case 'product':
    case 'shop':
      // The shop's own addresses, which are simply not found.
      if (first === 'shop' && ['brand', 'category', 'goal'].includes(rest[0] ?? ''))
        return undefined;
      return (
        productNamed(pages, last) ??
        (first === 'shop' ? listNamed(pages, ['categories'], last) : undefined)
      );
    case 'product-category':
      // WordPress tells two children of one name apart by adding the parent's.
      return (
        listNamed(pages, ['categories'], last) ??
        listNamed(
          pages,
          ['categories'],
          last.replace(new RegExp(`-${slugify(rest.at(-2) ?? '')}$`), ''),
        )
      );
    case 'product-tag':
      return listNamed(pages, ['tags'], last);
    case 'brand':
    case 'brands':
    case 'product-brand':
      return listNamed(pages, ['brands'], last);
    default:
      return USUAL_PAGES.get(slugify(path));
  }
}
