import createCache from '@emotion/cache';
import { vendorPrefixes } from './vendor-prefixes';

test.each([
  ['display:flex;', ''],
  ['align-items:stretch;', ''],
  ['text-decoration:none;', ''],
  ['text-decoration:underline dotted;', '-webkit-text-decoration:underline dotted;'],
  ['user-select:none;', '-webkit-user-select:none;'],
  ['mask-image:url(a.svg);', '-webkit-mask-image:url(a.svg);'],
  ['color-adjust:exact;', '-webkit-print-color-adjust:exact;'],
  ['background:image-set("a.png" 1x);', 'background:-webkit-image-set("a.png" 1x);'],
  ['min-width:stretch;', 'min-width:-webkit-fill-available;min-width:-moz-available;'],
])('%s follows "%s"', (styles, prefixed) => {
  const cache = createCache({ key: 'a', stylisPlugins: [vendorPrefixes] });
  const rules = cache.insert('p', { name: 'name', styles }, cache.sheet, false);
  expect(rules).toBe(`p{${prefixed}${styles}}`);
});
