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
  // A wildcard does not match the bare host.
  'https://analytics.google.com',
  'https://www.google.com',
  'https://*.g.doubleclick.net',
];
const AD_PIXEL_COLLECTOR = 'https://www.facebook.com';
const AD_PIXEL_ORIGINS = ['https://connect.facebook.net', AD_PIXEL_COLLECTOR];
const KLAVIYO_ORIGINS = ['https://a.klaviyo.com', 'https://fast.a.klaviyo.com'];

function scriptOrigins(url: string): string[] {
  const { origin, hostname } = new URL(url);
  return [origin, ...(hostname.endsWith('.klaviyo.com') ? KLAVIYO_ORIGINS : [])];
}

/** Where the tags that are set may send requests. */
export function tagOrigins(settings: AnySettings): string[] {
  if (!hasTags(settings)) return [];
  const scripts = [settings.affiliate_script_url, settings.email_identify_script_url];
  return [
    ...(settings.tag_manager_id ? TAG_MANAGER_ORIGINS : []),
    ...(settings.ad_pixel_id ? AD_PIXEL_ORIGINS : []),
    ...scripts.flatMap((url) => (url ? scriptOrigins(url) : [])),
    ...(settings.tag_extra_origins?.split(' ').filter(Boolean) ?? []),
  ];
}

/** The pixel posts an event that is too long for a URL by a form, into a frame. */
export function tagFormOrigins(settings: AnySettings): string[] {
  return settings.ad_pixel_id ? [AD_PIXEL_COLLECTOR] : [];
}
