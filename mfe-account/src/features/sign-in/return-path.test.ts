import fc from 'fast-check';
import { returnPath } from './return-path';

test.each([
  null,
  '',
  '//other.invalid',
  '/\\other.invalid',
  '/\t/other.invalid',
  '/.//other.invalid',
  'https://other.invalid/',
  'javascript:x()',
  '//',
  '/login?return_to=/login',
])('%j leads to the profile', (wanted) => {
  expect(returnPath(wanted)).toBe('/account/profile');
});

test('a page of the shop is kept whole', () => {
  expect(returnPath('/shop?sort=price_asc#top')).toBe('/shop?sort=price_asc#top');
});

test('no text leads out of the shop', () => {
  const pieces = fc.array(
    fc.constantFrom('/', '\\', '.', '..', '\t', '%2f', '@', ':', 'other.invalid'),
  );
  fc.assert(
    fc.property(
      pieces,
      (parts) =>
        new URL(returnPath(`/${parts.join('')}`), 'https://example.com').origin ===
        'https://example.com',
    ),
    { numRuns: 2000 },
  );
});
