import { sitemapFiles, sitemapIndex } from './sitemap';
import { element } from './xml';

const ORIGIN = 'https://shop.example.com';
const pages = (count, name = 'p') =>
  new Map(Array.from({ length: count }, (_, at) => [`/product/${name}${at}`, undefined]));
const sizes = (files) => files.map((file) => file.split('<url>').length - 1);

test('a file holds 50,000 URLs and no more', () => {
  expect(sizes(sitemapFiles(ORIGIN, pages(50_000)))).toEqual([50_000]);
  expect(sizes(sitemapFiles(ORIGIN, pages(50_001)))).toEqual([50_000, 1]);
});

test('long URLs start a new file before 50 MB', () => {
  const files = sitemapFiles(ORIGIN, pages(30_000, '%D8%B9'.repeat(300)));
  expect(files).toHaveLength(2);
  expect(files[0].length).toBeLessThan(52_428_800);
});

test('the index names each part', () => {
  expect(sitemapIndex(ORIGIN, 2).match(/(?<=<loc>)[^<]+/g)).toEqual([
    `${ORIGIN}/sitemap.xml?part=1`,
    `${ORIGIN}/sitemap.xml?part=2`,
  ]);
});

test("a merchant's text stays text in XML", () => {
  expect(element('t', 'A & <b>\u0008 عسل 🍯')).toBe('<t>A &amp; &lt;b&gt; عسل 🍯</t>');
});
