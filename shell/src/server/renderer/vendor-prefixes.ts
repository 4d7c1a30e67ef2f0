import type { StylisPlugin } from '@emotion/cache';

/** Of what emotion prefixes, only these still need it in a browser that the shop supports. */
const NEEDS_WEBKIT =
  /^(mask[\w-]*|background-clip|box-decoration-break|hyphens|text-size-adjust|user-select):|^text-decoration:(?!(none|underline|line-through);)/;

function prefixed(declaration: string): string {
  if (NEEDS_WEBKIT.test(declaration)) return `-webkit-${declaration}`;
  if (declaration.startsWith('color-adjust:')) return `-webkit-print-${declaration}`;
  if (/[:, ]image-set\(/.test(declaration))
    return declaration.replace(/(?<=[:, ])image-set\(/g, '-webkit-$&');
  if (/:stretch;$/.test(declaration) && /^(m..-)?(width|height|\w+-size):/.test(declaration)) {
    return ['-webkit-fill-available', '-moz-available']
      .map((size) => declaration.replace('stretch', size))
      .join('');
  }
  return '';
}

/**
 * Takes the place of emotion's prefixer on the server. That one also serves Internet Explorer, which
 * makes a page's styles a quarter longer. Class names do not depend on it, so pages hydrate as before.
 */
export const vendorPrefixes: StylisPlugin = (element) => {
  if (element.type === 'decl') element.return = prefixed(element.value) + element.value;
};
