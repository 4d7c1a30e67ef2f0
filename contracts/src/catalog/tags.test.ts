import { catalogSettings } from './settings';
import { allowsTags, tagOrigins } from './tags';

test.each([
  ['/', true],
  ['/checkout', true],
  ['/administer', true],
  ['/admin', false],
  ['/ADMIN/orders', false],
  ['/login?token=abc', false],
  ['/checkout/order-confirmation?reference=A1&token=abc', false],
])('tags on %s: %s', (path, allowed) => {
  expect(allowsTags(new URL(path, 'https://shop.example.com'))).toBe(allowed);
});

test('only the tags that are set add origins', () => {
  const settings = { shop_name: 'Shop', tag_extra_origins: 'https://*.example.org' };
  expect(tagOrigins(settings)).toEqual([]);
  expect(
    tagOrigins({ ...settings, affiliate_script_url: 'https://t.example.com/a.js?id=1' }),
  ).toEqual(['https://t.example.com', 'https://*.example.org']);
});

test.each([
  ['tag_manager_id', 'GTM-ABC1234', true],
  ['tag_manager_id', 'GTM-1&x=2', false],
  ['ad_pixel_id', '', true],
  ['affiliate_script_url', 'https://t.example.com/a.js?id=1', true],
  ['affiliate_script_url', 'http://t.example.com/a.js', false],
  ['affiliate_script_url', 'https://a;script-src.example.com/a.js', false],
  ['tag_extra_origins', 'https://a.example.com https://*.example.org', true],
  ['tag_extra_origins', "https://a.example.com 'unsafe-inline'", false],
])('%s takes %j: %s', (key, value, accepted) => {
  expect(catalogSettings[key].safeParse(value).success).toBe(accepted);
});
