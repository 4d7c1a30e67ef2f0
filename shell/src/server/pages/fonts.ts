import headingArabic from '@fontsource-variable/el-messiri/files/el-messiri-arabic-wght-normal.woff2';
import headingLatinExtended from '@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2';
import headingLatin from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';
import bodyArabic from '@fontsource-variable/readex-pro/files/readex-pro-arabic-wght-normal.woff2';
import bodyLatinExtended from '@fontsource-variable/readex-pro/files/readex-pro-latin-ext-wght-normal.woff2';
import bodyLatin from '@fontsource-variable/readex-pro/files/readex-pro-latin-wght-normal.woff2';

const LATIN = 'U+0-FF,U+131,U+152-153,U+2C6,U+2DA,U+2DC,U+2000-206F,U+20AC,U+2122,U+2212';
const LATIN_EXTENDED = 'U+100-130,U+132-151,U+154-2BA,U+1E00-1EFF';
const ARABIC = 'U+600-6FF,U+750-77F,U+FB50-FDFF,U+FE70-FEFC';

const FACES = [
  ['Readex Pro Variable', '160 700', bodyLatin, LATIN],
  ['Readex Pro Variable', '160 700', bodyLatinExtended, LATIN_EXTENDED],
  ['Readex Pro Variable', '160 700', bodyArabic, ARABIC],
  ['Fraunces Variable', '100 900', headingLatin, LATIN],
  ['Fraunces Variable', '100 900', headingLatinExtended, LATIN_EXTENDED],

  // Fraunces has no Arabic. Under its name, El Messiri reaches the headings of every release.
  ['Fraunces Variable', '100 900', headingArabic, ARABIC],
];

export const fontCss = FACES.map(
  ([family, weights, url, range]) =>
    `@font-face{font-family:"${family}";font-weight:${weights};font-display:swap;src:url(${url}) format("woff2");unicode-range:${range}}`,
).join('');

/** Every page of a language uses these. The others are fetched only for text that needs them. */
export const firstFonts = {
  en: [bodyLatin, headingLatin],
  ar: [bodyArabic, headingArabic, bodyLatin],
};
