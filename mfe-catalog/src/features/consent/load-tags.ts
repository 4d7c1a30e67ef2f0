import type { AnySettings } from '@afiya/contracts/catalog/tags';

const MARK = 'data-shop-tag';
const CONSENT_KEYS = ['ad_storage', 'analytics_storage', 'ad_user_data', 'ad_personalization'];

interface Pixel {
  (...command: unknown[]): void;
  callMethod?: (...command: unknown[]) => void;
  queue: unknown[][];
}

declare global {
  interface Window {
    fbq?: Pixel;
    _fbq?: Pixel;
  }
}

function addScript(src: string): void {
  const script = Object.assign(document.createElement('script'), { src, async: true });
  script.setAttribute(MARK, '');
  document.head.append(script);
}

/** Google's tags take a command only as an `arguments` object, not as an array. */
const command: (...parts: unknown[]) => IArguments = function () {
  // eslint-disable-next-line prefer-rest-params
  return arguments;
};

function loadTagManager(id: string): void {
  const all = (state: string) => Object.fromEntries(CONSENT_KEYS.map((key) => [key, state]));
  // Ahead of this page's own events, which the container reads in order.
  (window.dataLayer ??= []).unshift(
    command('consent', 'default', all('denied')),
    command('consent', 'update', all('granted')),
    { event: 'gtm.js', 'gtm.start': Date.now() },
  );
  addScript(`https://www.googletagmanager.com/gtm.js?id=${id}`);
}

/** Sends the shop's events so far, and each later one as it comes. */
function forwardEvents(pixel: Pixel): void {
  const events = (window.afiyaPixelEvents ??= []);
  events.push = (...added) => {
    for (const { name, items, value, id } of added) {
      // The ids are those of the merchant feed.
      const contents = items.map((item) => ({
        id: String(item.variant_id),
        quantity: item.quantity,
      }));
      const details = {
        currency: 'AED',
        value: Math.round(value * 100) / 100,
        content_type: 'product',
        content_ids: contents.map((each) => each.id),
        contents,
      };
      pixel('track', name, details, ...(id ? [{ eventID: id }] : []));
    }
    return 0;
  };
  events.push(...events.splice(0));
}

function loadAdPixel(id: string): void {
  const pixel: Pixel = Object.assign(
    (...parts: unknown[]) =>
      pixel.callMethod ? pixel.callMethod(...parts) : void pixel.queue.push(parts),
    { queue: [], loaded: true, version: '2.0' },
  );
  window.fbq = window._fbq = Object.assign(pixel, { push: pixel });
  pixel('init', id);
  pixel('track', 'PageView');
  forwardEvents(pixel);
  addScript('https://connect.facebook.net/en_US/fbevents.js');
}

export function areTagsLoaded(): boolean {
  return document.querySelector(`script[${MARK}]`) !== null;
}

/** Loads the third-party tags. Once loaded, they stay until the next full page load. */
export function loadTags(settings: AnySettings): void {
  if (areTagsLoaded()) return;
  if (settings.tag_manager_id) loadTagManager(settings.tag_manager_id);
  if (settings.ad_pixel_id) loadAdPixel(settings.ad_pixel_id);
  if (settings.affiliate_script_url) addScript(settings.affiliate_script_url);
  if (settings.email_identify_script_url) addScript(settings.email_identify_script_url);
}
