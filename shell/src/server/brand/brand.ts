import { pictureAt } from '@afiya/contracts/catalog/pictures';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Settings } from '@afiya/contracts/shell/settings';
import { deriveTheme, FONT_PAIRINGS, type FontPairing } from '@afiya/contracts/shell/theme';
import { themeCss } from '@afiya/shared-ui';
import { hash } from 'node:crypto';
import { escapeHtml } from '../pages/escape';
import { demoIcon, ICON_PATH, initialIcon } from './favicon';
import { firstFonts, fontCss } from './fonts';

const KEYS = [
  'shop_name',
  'theme_primary',
  'theme_accent',
  'theme_fonts',
  'favicon_url',
  'has_demo_mark',
] as const;

type BrandSettings = Partial<Pick<Settings, (typeof KEYS)[number]>>;

/** The merchant's brand, as the parts of a document. */
export interface Brand {
  /** The tags for the browser's own bar and tab. */
  readonly head: string;
  readonly colourCss: string;
  readonly fontCss: string;
  readonly firstFonts: readonly string[];
  /** There is no drawing if the merchant has uploaded an icon. */
  readonly icon: { readonly url: string; readonly svg?: string };
}

/** The API checks these too. Here nothing else can reach a style sheet, whatever it answers. */
const validColour = (value?: string): string | undefined =>
  value && /^#[\da-f]{6}$/i.test(value) ? value : undefined;

const isPairing = (name?: string): name is FontPairing => Object.hasOwn(FONT_PAIRINGS, name ?? '');

function buildBrand(settings: BrandSettings, locale: Locale): Brand {
  const { shop_name = '', favicon_url = '', theme_fonts, has_demo_mark } = settings;
  const theme = deriveTheme({
    theme_primary: validColour(settings.theme_primary),
    theme_accent: validColour(settings.theme_accent),
  });
  const pairing = isPairing(theme_fonts) ? theme_fonts : 'classic';

  const svg = has_demo_mark ? demoIcon(theme) : initialIcon(theme, shop_name);
  // Without the CDN's origin, which the plain pages' policies do not name.
  const upload = /\/media(\/[\w-]+)+\.[a-z]+$/.exec(favicon_url)?.[0];
  // Browsers keep an icon for long, so each drawing has its own address.
  const icon = upload
    ? { url: `${pictureAt(upload, 160)}&format=png` }
    : { url: `${ICON_PATH}?v=${hash('sha256', svg).slice(0, 8)}&locale=${locale}`, svg };

  return {
    head: `<meta name="theme-color" content="${theme.ground}"><link rel="icon" href="${escapeHtml(icon.url)}">`,
    colourCss: themeCss(theme),
    fontCss: fontCss(pairing),
    firstFonts: firstFonts(pairing, locale),
    icon,
  };
}

/** Grey, so that a shop whose API has never answered does not look like the demo. */
const UNKNOWN = buildBrand({ theme_primary: '#333333', theme_accent: '#cccccc' }, 'en');

const known: Partial<Record<Locale, { key: string; brand: Brand }>> = {};

/** Built again only when one of its settings has changed. */
export function brandOf(settings: BrandSettings, locale: Locale): Brand {
  if (settings.theme_primary === undefined) return lastBrand(locale);
  const key = KEYS.map((name) => settings[name]).join('\n');
  const last = known[locale];
  if (last?.key === key) return last.brand;
  const brand = buildBrand(settings, locale);
  known[locale] = { key, brand };
  return brand;
}

/** For a page that must not wait for the API. */
export function lastBrand(locale: Locale): Brand {
  return (known[locale] ?? known.en ?? known.ar)?.brand ?? UNKNOWN;
}
