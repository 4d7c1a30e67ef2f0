// Free of zod, so that any page can import it.

export const HOME_SLUG = 'home';
export const CAMPAIGN_SLUGS = ['seven-wellness', 'gray-wellness-club', 'longevity-supplements'];
export const POLICY_SLUGS = ['return-policy', 'privacy-policy', 'terms-and-conditions'];
/** Another team serves these two, and shows their text but no sections. */
export const TEXT_ONLY_SLUGS = ['faq', 'contact'];

/** The pages that every shop has, at an address of their own. */
export const STANDARD_SLUGS = [
  HOME_SLUG,
  'about',
  ...TEXT_ONLY_SLUGS,
  ...POLICY_SLUGS,
  ...CAMPAIGN_SLUGS,
];

export function pagePath(slug: string): string {
  if (slug === HOME_SLUG) return '/';
  return STANDARD_SLUGS.includes(slug) ? `/${slug}` : `/pages/${encodeURIComponent(slug)}`;
}
