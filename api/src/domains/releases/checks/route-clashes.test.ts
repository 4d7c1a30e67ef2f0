import { languagePaths } from './language-paths';
import { routeClashes } from './route-clashes';

const remote = (name: string, paths: string[], forwards: string[] = []) =>
  ({
    remote: name,
    routes: paths.map((path, at) => ({ id: `page-${at}`, path })),
    forwards: forwards.map((path) => ({ path })),
  }) as any;

const catalog = remote(
  'catalog',
  ['/', '/shop/:tag', '/about', '/product/:product/*'],
  ['/robots.txt'],
);

test.each([
  [['/blog', '/shop/new', '/shop/:tag/more', '/apiary', '/product/:id/reviews', '/product'], []],
  [['/shop/:slug'], ["Its route /shop/:slug clashes with catalog's /shop/:tag"]],
  [['/About/'], ["Its route /About/ clashes with catalog's /about"]],
  [['/'], ["Its route / clashes with catalog's /"]],
  [['/robots.txt'], ["Its route /robots.txt clashes with catalog's /robots.txt"]],
  [['/blog/:a', '/blog/:b'], ['Its route /blog/:b clashes with its own /blog/:a']],
  [['/api/blog'], ['Its route /api/blog is reserved for the shell']],
  [['/product/:slug'], ["Its route /product/:slug clashes with catalog's /product/:product/*"]],
  [['/product/:a/:b'], ["Its route /product/:a/:b clashes with catalog's /product/:product/*"]],
  [['/shop/*'], ["Its route /shop/* clashes with catalog's /shop/:tag"]],
  [['/:code'], ['Its route /:code is reserved for the shell']],
  [['/*'], ['Its route /* is reserved for the shell']],
])('%j', (paths, expected) => {
  expect(routeClashes(remote('blog', paths), [catalog])).toEqual(expected);
});

test('a path under /ar is a fault of a new release, and no clash that stops an older one', () => {
  const blog = remote('blog', ['/ar', '/AR/blog', '/articles', '/blog/ar'], ['/ar/feed.xml']);
  // A build that names no languages is older than the rule.
  expect(languagePaths(blog)).toEqual([]);
  expect(languagePaths({ ...blog, locales: [] })).toEqual(
    ['/ar', '/AR/blog', '/ar/feed.xml'].map((path) =>
      expect.stringContaining(`Its route ${path} is under /ar`),
    ),
  );
  expect(routeClashes(blog, [catalog])).toEqual([]);
});
