import { forwardedPath } from './release-forwards';

const forwards = [
  { path: '/gift/:id/pdf/:id', to: '/api/gifts/:id' },
  { path: '/robots.txt', to: '/api/robots.txt' },
  { path: '/sitemap-:part.xml', to: '/api/sitemap/:part' },
];

test.each([
  ['/robots.txt', '/api/robots.txt'],
  ['/sitemap-2.xml?a=1', '/api/sitemap/2?a=1'],
  ['/gift/1/pdf/2', '/api/gifts/1'],
  ['/gift/1/pdf/2/', '/api/gifts/1'],
  ['/robotsXtxt', undefined],
  ['/robots.txt/more', undefined],
  ['/sitemap-a/b.xml', undefined],
])('%s goes to %s', (path, expected) => {
  expect(forwardedPath(forwards, new URL(path, 'https://shop.example.com'))).toBe(expected);
});
