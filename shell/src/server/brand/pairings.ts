import type { FontPairing } from '@afiya/contracts/shell/theme';
import balooArabic from '@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-arabic-wght-normal.woff2';
import balooExtended from '@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-latin-ext-wght-normal.woff2';
import baloo from '@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-latin-wght-normal.woff2';
import cairoArabic from '@fontsource-variable/cairo/files/cairo-arabic-wght-normal.woff2';
import dmSansExtended from '@fontsource-variable/dm-sans/files/dm-sans-latin-ext-wght-normal.woff2';
import dmSans from '@fontsource-variable/dm-sans/files/dm-sans-latin-wght-normal.woff2';
import elMessiriArabic from '@fontsource-variable/el-messiri/files/el-messiri-arabic-wght-normal.woff2';
import frauncesExtended from '@fontsource-variable/fraunces/files/fraunces-latin-ext-wght-normal.woff2';
import fraunces from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';
import naskhArabic from '@fontsource-variable/noto-naskh-arabic/files/noto-naskh-arabic-arabic-wght-normal.woff2';
import nunitoExtended from '@fontsource-variable/nunito/files/nunito-latin-ext-wght-normal.woff2';
import nunito from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
import outfitExtended from '@fontsource-variable/outfit/files/outfit-latin-ext-wght-normal.woff2';
import outfit from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
import playfairExtended from '@fontsource-variable/playfair-display/files/playfair-display-latin-ext-wght-normal.woff2';
import playfair from '@fontsource-variable/playfair-display/files/playfair-display-latin-wght-normal.woff2';
import readexArabic from '@fontsource-variable/readex-pro/files/readex-pro-arabic-wght-normal.woff2';
import readexExtended from '@fontsource-variable/readex-pro/files/readex-pro-latin-ext-wght-normal.woff2';
import readex from '@fontsource-variable/readex-pro/files/readex-pro-latin-wght-normal.woff2';
import sourceSansExtended from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-ext-wght-normal.woff2';
import sourceSans from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2';

export interface Face {
  readonly url: string;
  /** Per cent, for a typeface that looks small at the sizes that the pages were designed in. */
  readonly size?: number;
}

export interface LatinFace extends Face {
  readonly extendedUrl: string;
  /** The system font that stands in while it loads, and its width as a per cent of that font's. */
  readonly fallback: readonly [kind: 'sans' | 'serif', width: number];
}

export interface Family {
  /**
   * One range for all its faces, or a browser would match only one of them. A lighter weight is
   * drawn at the first, which keeps a thin typeface legible.
   */
  readonly weights: string;
  readonly latin: LatinFace;
  readonly arabic: Face;
}

export const PAIRINGS: Record<FontPairing, { body: Family; heading: Family }> = {
  classic: {
    body: {
      weights: '160 700',
      latin: { url: readex, extendedUrl: readexExtended, fallback: ['sans', 106] },
      arabic: { url: readexArabic },
    },
    heading: {
      weights: '100 900',
      latin: { url: fraunces, extendedUrl: frauncesExtended, fallback: ['serif', 115] },
      arabic: { url: elMessiriArabic },
    },
  },
  modern: {
    body: {
      weights: '400 900',
      latin: { url: dmSans, extendedUrl: dmSansExtended, fallback: ['sans', 103.5] },
      arabic: { url: cairoArabic },
    },
    heading: {
      weights: '500 900',
      latin: { url: outfit, extendedUrl: outfitExtended, fallback: ['sans', 99] },
      arabic: { url: cairoArabic },
    },
  },
  editorial: {
    body: {
      weights: '400 700',
      latin: {
        url: sourceSans,
        extendedUrl: sourceSansExtended,
        size: 108,
        fallback: ['sans', 92],
      },
      arabic: { url: naskhArabic, size: 112 },
    },
    heading: {
      weights: '400 700',
      latin: { url: playfair, extendedUrl: playfairExtended, fallback: ['serif', 110] },
      arabic: { url: naskhArabic, size: 106 },
    },
  },
  rounded: {
    body: {
      weights: '450 800',
      latin: { url: nunito, extendedUrl: nunitoExtended, fallback: ['sans', 101.5] },
      arabic: { url: balooArabic, size: 108 },
    },
    heading: {
      weights: '600 800',
      latin: { url: baloo, extendedUrl: balooExtended, size: 106, fallback: ['sans', 97.5] },
      arabic: { url: balooArabic, size: 106 },
    },
  },
};
