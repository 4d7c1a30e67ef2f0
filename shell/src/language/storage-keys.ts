/** In `localStorage`: the language that a guest last switched to. */
export const CHOICE_KEY = 'afiya:language';
/** In `sessionStorage`: what was typed on the page that the shopper is switching from. */
export const TYPED_KEY = 'afiya:typed';
/** In `sessionStorage`: this tab has made its offer, or has switched. */
export const OFFERED_KEY = 'afiya:language-offered';
