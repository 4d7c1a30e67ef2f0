import { openTestShop } from '../../../testing/test-shop';
import { readOffers } from '../../catalog';
import { importDriver } from './testing/import-driver';
import { fixture } from './testing/read-sample';

let shop, send, everything, stored, clear;
beforeAll(async () => {
  shop = await openTestShop({ AFIYA_IMPORT_PRIVATE_IMAGES: '1' });
  ({ send, everything, stored, clear } = importDriver(shop));
});
afterAll(() => shop.close());
beforeEach(() => clear());

describe('WooCommerce', () => {
  const woo = fixture('woocommerce.csv');

  test('a file comes in with its variations, sales and stock, once', async () => {
    const { body } = await send(woo, 'dry_run=1');
    expect(body).toMatchObject({
      created: 6,
      variants: 7,
      images_queued: 3,
      format: "WooCommerce's product CSV",
      ignored_columns: ['Meta: _cost'],
    });
    const saying = (texts) => texts.map((text) => expect.stringContaining(text));
    expect(body.skipped.map(({ record, reason }) => `${record} ${reason}`)).toEqual(
      saying([
        '6 "Karak Tea - 1 kg": The variation is switched off',
        '11 "Set": It is a grouped',
        '12 "Elsewhere": It is an external',
        '13 "Lost - Red": Its parent "GONE" is in neither',
        '14 "Bare": It is a variable product with no variation',
      ]),
    );
    expect(body.warnings).toEqual(
      saying([
        'not taxable: 1',
        "parent's stock: 2",
        'any size: 1',
        'with dates: 2',

        'hidden',
        '"Unpriced": It is a draft',
      ]),
    );

    await send(woo);
    expect(await stored('karak-tea')).toMatchObject({
      status: 'live',
      optionName: 'Size / Strength',
      summary: 'Spiced tea',
      descriptionHtml: '<p>Cardamom.<br />Saffron.</p><p>Keep in C:\\new.</p>',
      tags: ['-spicy', 'chai', 'warm'],
      variants: [
        { value: '250 g / Mild', shelfPrice: 2500, reducedPrice: 2000, stock: 4 },
        { value: '500 g / Any strength', shelfPrice: 4500, reducedPrice: null, stock: 3 },
      ],
    });
    expect(
      await Promise.all(['argan-oil', 'soap', 'balm', 'salt', 'unpriced'].map(stored)),
    ).toMatchObject([
      {
        status: 'live',
        descriptionHtml: '<p>Cold pressed.</p>',
        variants: [{ shelfPrice: 105000, reducedPrice: null, stock: null }],
      },
      { status: 'live', variants: [{ reducedPrice: null, stock: 0, oversell: false }] },
      { status: 'draft', variants: [{ reducedPrice: null, stock: 0, oversell: true }] },
      { status: 'draft', variants: [{ stock: 4 }] },
      { status: 'draft' },
    ]);
    const before = await everything();
    expect(before.slice(2, 4).map((rows) => rows.map(({ name }) => name))).toEqual([
      ['Example Farm', 'Example Labs', 'My shop'],
      ['Tea & Coffee', 'Gifts, Hampers', 'Pantry'],
    ]);
    expect(JSON.stringify(before)).not.toMatch(/31\.?31/);
    expect((await send(woo)).body).toMatchObject({ created: 0, updated: 0, unchanged: 6 });
    expect(await everything()).toEqual(before);
  });

  test('a later file may lack the IDs, the parents and most columns', async () => {
    await send(woo);
    const tea = await stored('karak-tea');
    const file = 'Type,SKU,Regular price,Parent\nsimple,OIL,99,\nvariation,TEA-L,50,id:10';
    expect((await send(file)).body).toMatchObject({ created: 0, updated: 2, warnings: [] });
    const [oil] = (await stored('argan-oil')).variants;
    expect((await readOffers(shop.db, [oil.id], shop.clock.now())).get(oil.id)).toMatchObject({
      regularPrice: 9900,
      unitPrice: 8050,
    });
    expect(await stored('karak-tea')).toEqual({
      ...tea,
      variants: [tea.variants[0], { ...tea.variants[1], shelfPrice: 5000 }],
    });
  });

  test('a variation that is switched off later goes off sale, and comes back with stock', async () => {
    const file = (
      published,
    ) => `Type,SKU,Name,Published,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)
variable,P,Pot,1,,,Size,"S, L"
variation,P-S,,1,5,P,Size,S
variation,P-L,,${published},9,P,Size,L`;
    await send(file(1));
    const { body } = await send(file(0));
    expect(body).toMatchObject({ updated: 1, warnings: [expect.stringContaining('sold out')] });
    expect((await stored('pot')).variants).toMatchObject([
      { value: 'S', stock: null },
      { value: 'L', stock: 0, oversell: false, shelfPrice: 900 },
    ]);
    expect((await send(file(0))).body).toMatchObject({ unchanged: 1 });
    await send('SKU,Stock\nP-L,4');
    expect((await stored('pot')).variants[1].stock).toBe(4);
  });

  test('a variation that is named by its ID alone is skipped with what it lacks', async () => {
    await send(woo);
    const { body } = await send('ID,Regular price\n11,50');
    expect(body.skipped).toEqual([{ record: 2, reason: expect.stringContaining('its Parent') }]);
  });

  test("another site's product does not replace one that has the same ID", async () => {
    await send(woo);
    const file = 'ID,Type,SKU,Name,Regular price\n20,simple,MUG,Mug,5';
    expect((await send(file)).body).toMatchObject({ created: 1, updated: 0 });
    expect((await send(file)).body).toMatchObject({ created: 0, unchanged: 1 });
    expect((await send(woo)).body).toMatchObject({ unchanged: 6 });
  });
});
