export function productPath(slug: string, variantSlug?: string): string {
  const path = `/product/${encodeURIComponent(slug)}`;
  return variantSlug ? `${path}/${encodeURIComponent(variantSlug)}` : path;
}

export function brandPath(slug: string): string {
  return `/shop/brand/${encodeURIComponent(slug)}`;
}

export function categoryPath(slug: string): string {
  return `/shop/category/${encodeURIComponent(slug)}`;
}

export function goalPath(slug: string): string {
  return `/shop/goal/${encodeURIComponent(slug)}`;
}

export const LIST_PATHS = { brands: brandPath, categories: categoryPath, goals: goalPath };

/** Spellings of a tag that differ only in case, accents or punctuation are the same tag. */
export function tagSlug(tag: string): string {
  const plain = tag.normalize('NFKD').toLowerCase();
  return (plain.replace(/[\p{M}'’]/gu, '').match(/[\p{L}\p{N}]+/gu) ?? []).join('-');
}

/** Null for a tag whose page would be another one: `/shop/sale` and the two indexes. */
export function tagPath(tag: string): string | null {
  const slug = tagSlug(tag);
  return ['', 'sale', 'brand', 'category'].includes(slug)
    ? null
    : `/shop/${encodeURIComponent(slug)}`;
}

/** The pages that every shop has, whatever it sells. The sitemap lists them. */
export const STANDING_PATHS = [
  '/',
  '/shop',
  '/shop/sale',
  '/shop/gifts',
  '/shop/singles-day',
  '/shop/brand',
  '/shop/category',
  '/about',
  '/contact',
  '/faq',
  '/seven-wellness',
  '/gray-wellness-club',
  '/longevity-supplements',
  '/return-policy',
  '/privacy-policy',
  '/terms-and-conditions',
] as const;
