import { openTestShop } from '../../../testing/test-shop';
import { addPictures, addProducts, translateShared } from '..';

const PRODUCTS = [
  {
    sourceKey: 'shopify:old-ashwagandha',
    name: 'Ashwagandha',
    nameAr: 'أشواغاندا بالحبة السوداء 500',
    brand: 'Qamar',
    categories: ['Herbs', 'Evening'],
    optionName: 'Size',
    optionNameAr: 'الحجم',
    summary: 'A root.',
    summaryAr: 'جذور من الهند، غير مناسبة للنباتيين.',
    directions: 'One a day.',
    tags: ['Our picks'],
    dietary: ['Gluten free'],
    variants: [
      { value: '60 capsules', valueAr: '60 كبسولة', price: 4200 },
      { value: '120 capsules', price: 8400 },
    ],
  },
  {
    sourceKey: 'zinc',
    name: 'Zinc',
    brand: 'Plain',
    categories: ['Herbs'],
    variants: [{ price: 2100 }],
  },
];

let shop;
const get = async (url) => (await shop.request('GET', url)).body;
const translate = (...translations) =>
  shop.changes.settling(() => shop.db.transaction((tx) => translateShared(tx, shop, translations)));
const found = async (q, locale = 'en') =>
  (await get(`/api/product/products?locale=${locale}&q=${encodeURIComponent(q)}`)).data.map(
    ({ slug }) => slug,
  );

beforeAll(async () => {
  shop = await openTestShop();
  await shop.operator('PUT', '/api/operator/settings', {
    languages: 'en,ar',
    shop_name_ar: 'عافية',
  });
  await shop.db.transaction(async (tx) => {
    const given = { products: PRODUCTS, brands: [], categories: [] };
    const [{ id }] = (await addProducts(tx, shop, given, {
      now: new Date(),
      defaultBrand: '',
    })) as any;
    await addPictures(tx, shop, [{ productId: id, url: '/media/a.webp', alt: 'The bottle' }]);
  });
  await translate(
    { kind: 'brand', slug: 'qamar', nameAr: 'قمر', descriptionAr: 'من دبي' },
    { kind: 'category', slug: 'herbs', nameAr: 'الأعشاب' },
    { kind: 'tag', slug: 'gluten-free', nameAr: 'خالٍ من الغلوتين' },
  );
});
afterAll(() => shop.close());

test('a product is in Arabic field by field, with the same slugs and tags', async () => {
  const { data, related } = await get('/api/product/ashwagandha?locale=ar');
  expect(data).toMatchObject({
    name: PRODUCTS[0].nameAr,
    option_name: 'الحجم',
    summary: PRODUCTS[0].summaryAr,
    directions: 'One a day.',
    brand: { name: 'قمر', slug: 'qamar' },
    categories: [{ name: 'الأعشاب' }, { name: 'Evening' }],
    variants: [
      { value: '60 كبسولة', slug: '60-capsules', media: [{ alt: PRODUCTS[0].nameAr }] },
      { value: '120 capsules' },
    ],
    dietary: ['Gluten free'],
    tag_names: { 'Gluten free': 'خالٍ من الغلوتين', 'Our picks': 'Our picks' },
  });
  expect(related).toMatchObject([{ name: 'Zinc', categories: [{ name: 'الأعشاب' }] }]);
});

test('a list names its facets and its tag in Arabic', async () => {
  expect(await get('/api/product/products?tag=gluten-free&locale=ar')).toMatchObject({
    tag_name: 'خالٍ من الغلوتين',
    facets: {
      brands: [{ slug: 'qamar', name: 'قمر' }],
      dietary: [{ slug: 'gluten-free', name: 'خالٍ من الغلوتين' }],
    },
  });
});

test.each([
  'product/products?',
  'product/products?sort=popular&',
  'product/ashwagandha?',
  'brands/brands?',
  'brands/qamar?',
  'category/categories?',
  'category/herbs?',
  'search/suggestions?q=qamar&',
  'search-engines/merchant-feed?',
])('/api/%s keeps its languages apart', async (path) => {
  for (const locale of ['ar', 'en', 'ar', 'en']) {
    const text = JSON.stringify(await get(`/api/${path}locale=${locale}`));
    expect(/\p{Script=Arabic}/u.test(text)).toBe(locale === 'ar');
  }
});

test.each([
  'اشواغاندا',
  'أَشْوَاغَانْدَا',
  'اشـواغ',
  'حبه سوداء',
  'والحبة',
  '٥٠٠',
  'كبسولات',
  'قمر',
  'بدون جلوتين',
  'الهند',
  'ashwagandha',
  'root الهند',
])('"%s" finds the product in either language', async (q) => {
  expect([await found(q), await found(q, 'ar')]).toEqual([['ashwagandha'], ['ashwagandha']]);
});

test('what a text says that it is not is not found', async () => {
  expect(await found('نباتي')).toEqual([]);
});

test('a category is suggested by either of its names', async () => {
  const names = async (query) =>
    (await get(`/api/search/suggestions?${query}`)).categories.map(({ name }) => name);
  expect(await names('q=herb&locale=ar')).toEqual(['الأعشاب']);
  expect(await names(`q=${encodeURIComponent('اعشاب')}`)).toEqual(['Herbs']);
});

test('a changed translation moves the revision, and shows in lists and search', async () => {
  const before = shop.revision.current();
  await translate({ kind: 'tag', slug: 'our-picks', nameAr: 'مختارات' });
  expect(shop.revision.current()).not.toBe(before);
  expect(await found('مختارات')).toEqual(['ashwagandha']);
  await translate({ kind: 'tag', slug: 'our-picks', nameAr: '' });
  expect(await found('مختارات')).toEqual([]);
});

test('the form cleans the Arabic, and one that leaves it out keeps it', async () => {
  const [{ id }] = (await get('/api/product/products?q=zinc')).data;
  const path = `/api/operator/products/${id}`;
  async function save(changes) {
    const { version, variants } = (await shop.operator('GET', path)).body.data;
    const form = {
      name: 'Zinc',
      status: 'live',
      version,
      variants: [{ id: variants[0].id, shelf_price: 21 }],
    };
    return (await shop.operator('PUT', path, { ...form, ...changes })).body.data;
  }
  await save({
    name_ar: 'زنك',
    description_html_ar: '<p onclick="x()">وصف</p><script>x()</script>',
  });
  expect(await save({})).toMatchObject({ name_ar: 'زنك', description_html_ar: '<p>وصف</p>' });
  await save({ name_ar: '' });
  expect((await get('/api/product/zinc?locale=ar')).data.name).toBe('Zinc');
});

describe('search engines', () => {
  const page = 'http://shop.example.com/product/zinc';
  const arabicPage = 'http://shop.example.com/ar/product/zinc';

  test('the sitemap has each page in both languages, and each names both', async () => {
    const urls = (await get('/api/search-engines/sitemap')).split('\n');
    for (const address of [page, arabicPage]) {
      const url = urls.find((line) => line.includes(`<loc>${address}</loc>`));
      expect(
        [...url.matchAll(/hreflang="(.*?)" href="(.*?)"/g)].map((link) => link.slice(1)),
      ).toEqual([
        ['en-AE', page],
        ['ar-AE', arabicPage],
        ['x-default', page],
      ]);
    }
  });

  test('robots, the feed and old links know /ar', async () => {
    expect(await get('/api/search-engines/robots')).toContain('Disallow: /ar/checkout');
    const feed = await get('/api/search-engines/merchant-feed?locale=ar');
    expect(feed).toContain('<title>عافية</title>');
    expect(feed).toContain('<g:link>http://shop.example.com/ar/product/ashwagandha/60-capsules<');
    const { headers } = await shop.request(
      'GET',
      '/api/old-links/products/old-ashwagandha?locale=ar&utm_source=x',
    );
    expect(headers.location).toBe('/ar/product/ashwagandha?utm_source=x');
  });

  test('a shop that turns Arabic off tells them of none', async () => {
    await shop.operator('PUT', '/api/operator/settings', { languages: 'en' });
    expect(await get('/api/search-engines/sitemap')).not.toMatch(/\/ar\b|xhtml/);
    expect(await get('/api/search-engines/robots')).not.toContain('/ar/');
    expect(await get('/api/search-engines/merchant-feed')).not.toContain('/ar/');
    const feed = await shop.request('GET', '/api/search-engines/merchant-feed?locale=ar');
    expect(feed.status).toBe(404);
  });
});
