import { openTestShop } from '../../../testing/test-shop';

let shop;
const office = (method, path, body?) => shop.operator(method, `/api/operator${path}`, body);
const publish = (slug, body) =>
  office('PUT', `/pages/${slug}`, { title: 'A page', status: 'live', ...body });
const shown = async (path) => (await shop.request('GET', `/api${path}`)).body.data;
const textOf = async (slug) =>
  (await shown(`/pages/${slug}`))?.parts.map(({ html }) => html).join('');
const headerLinks = async () => (await shown('/navigation')).header.map(({ to }) => to);
const sitemap = async () => String((await shop.request('GET', '/api/search-engines/sitemap')).body);

beforeAll(async () => {
  shop = await openTestShop();
  await office('PUT', '/settings', { shop_name: 'Sidr <&> Sage', languages: 'en,ar' });
  await office(
    'POST',
    '/imports',
    Buffer.from('Handle,Title,Vendor,Type,Variant Price\nzinc,Zinc,Noor,Minerals,10'),
  );
});
afterAll(() => shop.close());

test('a shop that has set nothing has every standard page, in its own name and both languages', async () => {
  const { data: pages } = (await office('GET', '/pages')).body;
  expect(pages).toHaveLength(10);
  for (const { slug } of pages) {
    const [english, arabic] = [
      await shown(`/pages/${slug}`),
      await shown(`/pages/${slug}?locale=ar`),
    ];
    expect(JSON.stringify([english, arabic])).not.toMatch(/\{\{|Afiya/);
    expect(arabic.title).toMatch(/\p{Script=Arabic}/u);
  }
  expect((await shown('/pages/home')).sections[0].title).toBe('Sidr <&> Sage');
  expect(await textOf('terms-and-conditions')).not.toContain('<&>');
});

test('menus and the sitemap leave out empty lists and campaigns', async () => {
  const { discover } = await shown('/navigation');
  expect(await headerLinks()).toEqual(['/shop/brand', '/about']);
  expect(discover.map(({ to }) => to)).toEqual(['/shop?sort=newest']);
  expect(await sitemap()).not.toMatch(/gifts|seven-wellness/);
});

test.each([
  [
    '<table><tr><td>A</td></tr></table>',
    '<div data-table tabindex="0"><table><tr><td>A</td></tr></table></div>',
  ],
  ['<p onclick="x()">Hi<script>x()</script></p>', '<p>Hi</p>'],
  ['<p><a href="javascript:x()">Hi</a></p>', '<p><a>Hi</a></p>'],
  ['<p>Hi<img src="https://example.com/a.png"></p>', '<p>Hi</p>'],
  ['<p>From {{shop_name}}</p><p>Call {{shop_phone}}</p>', '<p>From Sidr &#60;&#38;&#62; Sage</p>'],
  [
    '<p><a href="/shop/gifts">Gifts</a> <a href="/shop">All</a></p>',
    '<p>Gifts <a href="/shop">All</a></p>',
  ],
])('%s is shown as %s', async (body_html, expected) => {
  await publish('cleaned', { body_html });
  expect(await textOf('cleaned')).toBe(expected);
});

test('a draft shows only with its token, and the version before can be restored', async () => {
  await publish('story', { body_html: '<p>One</p>' });
  const draft = await office('PUT', '/pages/story/draft', {
    title: 'A page',
    body_html: '<p>Two</p>',
  });
  const { preview_path } = draft.body.data;
  expect(await shown(preview_path)).toMatchObject({
    is_draft: true,
    parts: [{ html: '<p>Two</p>' }],
  });
  expect([await textOf('story'), await textOf('story?token=guess')]).toEqual([
    '<p>One</p>',
    '<p>One</p>',
  ]);

  await publish('story', {});
  expect(await textOf('story')).toBe('<p>Two</p>');
  await office('POST', '/pages/story/restore', {});
  expect(await textOf('story')).toBe('<p>One</p>');
});

test('a page leaves the menu and the sitemap while it is a draft', async () => {
  await office('PUT', '/menus', { header: [{ label: 'Offer', to: '/pages/offer' }] });
  await publish('offer', {});
  expect([await headerLinks(), await sitemap()]).toEqual([
    ['/pages/offer'],
    expect.stringContaining('/pages/offer'),
  ]);

  await publish('offer', { status: 'draft' });
  expect(await headerLinks()).toEqual([]);
  expect(await sitemap()).not.toContain('/pages/offer');
  expect((await shop.request('GET', '/api/pages/offer')).status).toBe(404);
  expect((await office('GET', '/menus')).body.data.hidden).toContain('/pages/offer');
});

test('a moved page is found from its old address, and no redirect may hide it', async () => {
  await publish('old', {});
  await office('PUT', '/menus', { header: [{ label: 'Old', to: '/pages/old' }] });
  await publish('old', { slug: 'new' });
  const { body } = await shop.request('GET', '/internal/old-links?address=/pages/old');
  expect(body.location).toBe('/pages/new');
  expect(await headerLinks()).toEqual(['/pages/new']);
  expect((await office('POST', '/redirects', { from: '/pages/new', to: '/shop' })).status).toBe(
    422,
  );
});

test("links copied from an old shop point at this one's pages, and follow a new redirect", async () => {
  await publish('delivery', { status: 'draft' });
  const addresses = ['/collections/minerals', '/pages/about-us', '/pages/gone', '/pages/delivery'];
  await office('PUT', '/menus', { header: addresses.map((to) => ({ label: 'Link', to })) });
  expect(await headerLinks()).toEqual(['/shop/category/minerals', '/about']);

  await office('POST', '/redirects', { from: '/pages/gone', to: '/faq' });
  expect(await headerLinks()).toEqual(['/shop/category/minerals', '/about', '/faq']);
  expect((await office('GET', '/menus')).body.data.hidden).toContain('/pages/delivery');

  await publish('copied', {
    body_html: '<p><a href="/products/zinc">Zinc</a> <a href="/collections/sale">Sale</a></p>',
  });
  expect(await textOf('copied?locale=ar')).toBe('<p><a href="/ar/product/zinc">Zinc</a> Sale</p>');
});

test("a real shop's About page does not say that it sells the demo's goods", async () => {
  const pages = [await shown('/pages/about'), await shown('/pages/about?locale=ar')];
  expect(JSON.stringify(pages)).not.toMatch(/vitamins|wellness|فيتامينات/i);
  expect(pages[0].sections[1].parts[0].heading).toBe('How it reaches you');
});

test("a row of a list's products is headed by that list's name, unless it has its own", async () => {
  const row = { type: 'products', rule: 'category', rule_value: 'minerals' };
  await publish('rows', {
    sections: [
      { ...row, id: 'a' },
      { ...row, id: 'b', title: 'Ours' },
    ],
  });
  const { sections } = await shown('/pages/rows');
  expect(sections.map(({ title }) => title)).toEqual(['Minerals', 'Ours']);
});

test('sections and the announcement keep to their times', async () => {
  const times = { starts_at: '2027-03-01T10:30:00+04:00', ends_at: '2027-03-01T11:00:00+04:00' };
  const sections = [
    { id: 'a', type: 'brands', ...times },
    { id: 'b', type: 'goals', hidden: true },
  ];
  await publish('timed', { sections });
  await office('PUT', '/menus', { announcement: { text: 'Today only', ...times } });
  const seen = [];
  for (const minutes of [29, 1, 30]) {
    shop.advance(minutes);
    seen.push([
      (await shown('/pages/timed')).sections.length,
      (await shown('/navigation')).announcement?.label,
    ]);
  }
  expect(seen).toEqual([
    [0, undefined],
    [1, 'Today only'],
    [0, undefined],
  ]);
});

test('of two people who save one version, the second is told', async () => {
  const { version } = (await publish('shared', {})).body.data;
  const answers = await Promise.all(
    ['A', 'B'].map((title) => publish('shared', { title, version })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await shown('/pages/shared')).title).toBe(
    answers.find(({ status }) => status === 200).body.data.title,
  );
});

test.each([
  [{ title: ' ' }, 'title'],
  [{ status: 'public' }, 'status'],
  [{ slug: 'about' }, 'slug'],
  [{ slug: 'Two Words' }, 'slug'],
  [{ sections: [{ id: 'a', type: 'hero' }] }, 'sections.0.title'],
  [
    {
      sections: [
        { id: 'a', type: 'hero', title: 'A', button_label: 'Go', button_to: 'javascript:x()' },
      ],
    },
    'sections.0.button_to',
  ],
  [{ sections: [{ id: 'a', type: 'products', rule: 'chosen' }] }, 'sections.0.product_ids'],
])('%j is refused at %s', async (body, field) => {
  const answer = await publish('refused', body);
  expect([answer.status, Object.keys(answer.body.errors)]).toEqual([422, [field]]);
  expect((await office('GET', '/pages/refused')).status).toBe(404);
});
