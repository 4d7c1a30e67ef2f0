import type { FontPairing } from '@afiya/contracts/shell/theme';
import styled from '@emotion/styled';
import baloo from '@fontsource-variable/baloo-bhaijaan-2/files/baloo-bhaijaan-2-latin-wght-normal.woff2';
import dmSans from '@fontsource-variable/dm-sans/files/dm-sans-latin-wght-normal.woff2';
import fraunces from '@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2';
import nunito from '@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2';
import outfit from '@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2';
import playfair from '@fontsource-variable/playfair-display/files/playfair-display-latin-wght-normal.woff2';
import readex from '@fontsource-variable/readex-pro/files/readex-pro-latin-wght-normal.woff2';
import sourceSans from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2';

const FILES: Record<FontPairing, { heading: string; body: string }> = {
  classic: { heading: fraunces, body: readex },
  modern: { heading: outfit, body: dmSans },
  editorial: { heading: playfair, body: sourceSans },
  rounded: { heading: baloo, body: nunito },
};

/** A pairing's two families, as CSS. */
export function fontsOf(pairing: FontPairing): { heading: string; body: string } {
  return { heading: `"${pairing} heading",serif`, body: `"${pairing} body",sans-serif` };
}

/** Declares every pairing, since the shell declares only the one that is saved. */
export const WithPairings = styled.div(
  Object.entries(FILES).flatMap(([pairing, files]) =>
    Object.entries(files).map(([role, url]) => ({
      '@font-face': {
        fontFamily: `"${pairing} ${role}"`,
        fontWeight: '400 700',
        fontDisplay: 'swap',
        src: `url(${url})`,
      },
    })),
  ),
);
