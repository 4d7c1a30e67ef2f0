import { describePage } from './page-meta';

test.each([
  ['/shop', null, '/media/shop.png', 'shop'],
  ['/product/a', '/media/own.png', '/media/shop.png', 'own'],
  ['/', '/media/own.png', '/media/shop.png', 'shop'],
  ['/', '/media/own.png', '', 'own'],
  ['/shop', null, '', undefined],
])("%s with the picture %s, in a shop whose own is '%s', shares %s", (path, image, shops, name) => {
  const host: any = {
    store: { read: () => ({ public_url: 'https://a.test', share_image_url: shops }) },
  };
  expect(describePage(host, { title: 'A', description: '', path, image }).image).toBe(
    name && `https://a.test/media/${name}.png?w=1080`,
  );
});
