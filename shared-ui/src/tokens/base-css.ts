import { color, font } from './tokens';

/** The page's only global styles. The shell writes them into the document's head. */
export const baseCss = [
  '*,::before,::after{box-sizing:border-box}',
  'html{-webkit-text-size-adjust:100%;text-size-adjust:100%;scroll-padding-block:96px}',
  'html:has(dialog[open]){overflow:hidden}',
  `body{margin:0;background:${color.ground};color:${color.ink};font:350 1rem/1.55 ${font.body};-webkit-font-smoothing:antialiased;overflow-wrap:break-word;accent-color:${color.green}}`,
  'h1,h2,h3,h4,h5,h6,p,ul,ol,dl,dd,figure,blockquote,fieldset{margin:0}',
  `h1,h2,h3{font-family:${font.heading};font-weight:450;line-height:1.15;letter-spacing:-.015em;font-variant-numeric:lining-nums;text-wrap:balance}`,
  'b,strong,th{font-weight:600}',
  'fieldset{min-inline-size:0;padding:0;border:0}legend{padding:0}',
  'img,svg{display:block}img{max-inline-size:100%}',
  'a{color:inherit;text-underline-offset:.2em;text-decoration-thickness:1px}',
  'button,input,select,textarea{font:inherit;color:inherit}',
  'button,summary{cursor:pointer;touch-action:manipulation}button:disabled{cursor:not-allowed}',
  '[hidden]{display:none!important}',
  `:focus-visible{outline:2px solid var(--focus-ring,${color.green});outline-offset:2px}`,
  '[tabindex="-1"]:focus{outline:0}',
  `::selection{background:${color.saffron};color:${color.onAccent}}`,
  '@keyframes afiya-spin{to{rotate:1turn}}',
  '@keyframes afiya-pulse{50%{opacity:.5}}',
  '@keyframes afiya-enter{from{opacity:0;translate:var(--enter-from,0 0)}}',
  '@media (prefers-reduced-motion:reduce){*,::before,::after,::backdrop{animation-duration:.01ms!important;animation-iteration-count:1!important;transition-duration:.01ms!important;scroll-behavior:auto!important}}',
].join('');
