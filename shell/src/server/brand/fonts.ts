import type { Locale } from '@afiya/contracts/i18n/locale';
import type { FontPairing } from '@afiya/contracts/shell/theme';
import { PAIRINGS, type Face, type Family } from './pairings';

const LATIN = 'U+0-FF,U+131,U+152-153,U+2C6,U+2DA,U+2DC,U+2000-206F,U+20AC,U+2122,U+2212';
const LATIN_EXTENDED = 'U+100-130,U+132-151,U+154-2BA,U+1E00-1EFF';
const ARABIC = 'U+600-6FF,U+750-77F,U+FB50-FDFF,U+FE70-FEFC';

/** The fonts of each kind are about as wide as each other. */
const SYSTEM_FONTS = {
  sans: 'local("Arial"),local("Liberation Sans"),local("Roboto")',
  serif: 'local("Times New Roman"),local("Liberation Serif")',
};

function familyCss(name: string, fallbackName: string, { weights, latin, arabic }: Family): string {
  const faceCss = ({ url, size }: Face, range: string): string =>
    `@font-face{font-family:"${name}";font-weight:${weights};font-display:swap;src:url(${url}) format("woff2");${size ? `size-adjust:${size}%;` : ''}unicode-range:${range}}`;
  const [kind, width] = latin.fallback;
  const scale = Math.round((width * (latin.size ?? 100)) / 10) / 10;
  return [
    faceCss(latin, LATIN),
    faceCss({ ...latin, url: latin.extendedUrl }, LATIN_EXTENDED),
    faceCss(arabic, ARABIC),
    // As wide as the real font, so that lines break in the same places when that arrives.
    `@font-face{font-family:"${fallbackName}";src:${SYSTEM_FONTS[kind]};size-adjust:${scale}%;unicode-range:${LATIN}}`,
  ].join('');
}

/** Every pairing goes by the first one's names, since releases have those built in. */
export function fontCss(pairing: FontPairing): string {
  const { body, heading } = PAIRINGS[pairing];
  return (
    familyCss('Readex Pro Variable', 'Body Fallback', body) +
    familyCss('Fraunces Variable', 'Heading Fallback', heading)
  );
}

/** Every page of a language uses these. The others are fetched only for text that needs them. */
export function firstFonts(pairing: FontPairing, locale: Locale): string[] {
  const { body, heading } = PAIRINGS[pairing];
  const faces =
    locale === 'ar' ? [body.arabic, heading.arabic, body.latin] : [body.latin, heading.latin];
  return [...new Set(faces.map(({ url }) => url))];
}
