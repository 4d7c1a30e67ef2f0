/** The settings that turn third-party tags on. Each is empty until the merchant sets it. */
export interface TagSettings {
  tag_manager_id: string;
  ad_pixel_id: string;
  affiliate_script_url: string;
  email_identify_script_url: string;
  /** Further origins that those tags send to, separated by spaces. */
  tag_extra_origins: string;
}

/** The public settings, of which only the tags' are read. */
export type AnySettings = Partial<TagSettings> & { shop_name: string };

export function hasTags(settings: AnySettings): boolean {
  return !!(
    settings.tag_manager_id ||
    settings.ad_pixel_id ||
    settings.affiliate_script_url ||
    settings.email_identify_script_url
  );
}

/** A tag can read the address and the page, so none runs in the back office or beside a secret. */
export function allowsTags({ pathname, search }: { pathname: string; search: string }): boolean {
  return !/^\/(admin|sandbox)(\/|$)/i.test(pathname) && !new URLSearchParams(search).has('token');
}

const TAG_MANAGER_ORIGINS = [
  'https://*.googletagmanager.com',
  'https://*.google-analytics.com',
  'https://*.analytics.google.com',
];
const AD_PIXEL_ORIGINS = ['https://connect.facebook.net', 'https://www.facebook.com'];

/** Where the tags that are set may send requests. */
export function tagOrigins(settings: AnySettings): string[] {
  if (!hasTags(settings)) return [];
  const scripts = [settings.affiliate_script_url, settings.email_identify_script_url];
  return [
    ...(settings.tag_manager_id ? TAG_MANAGER_ORIGINS : []),
    ...(settings.ad_pixel_id ? AD_PIXEL_ORIGINS : []),
    ...scripts.flatMap((url) => (url ? [new URL(url).origin] : [])),
    ...(settings.tag_extra_origins?.split(' ').filter(Boolean) ?? []),
  ];
}
