/**
 * Added to `baseCss` on Arabic pages. Its letters join, have no capitals or italics, and need
 * taller lines.
 */
export const arabicCss = [
  'body{line-height:1.75}',
  ':lang(ar){letter-spacing:0!important;text-transform:none!important;font-style:normal!important}',
  ':is(h1,h2,h3):lang(ar){line-height:1.45!important}',
  ':is(h1,h2):lang(ar){font-weight:600}',
  '[dir=rtl]{--inline-sign:-1}[dir=ltr]{--inline-sign:1}',
  'svg[data-mirrored]{scale:var(--inline-sign) 1}',
  // Left to right inside, but at the side where its label is.
  'input:lang(ar):is([dir=ltr],[dir=auto]:not(:focus),[dir=auto]:placeholder-shown){text-align:right}',
].join('');
