import { FONT_PAIRINGS, type FontPairing } from '@afiya/contracts/shell/theme';

/** A pairing's two families, as CSS. */
export function fontsOf(pairing: FontPairing): { heading: string; body: string } {
  const { heading, body } = FONT_PAIRINGS[pairing];
  return { heading: `"${heading} Variable",serif`, body: `"${body} Variable",sans-serif` };
}
