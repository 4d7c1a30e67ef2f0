import { openTestShop } from '../../../testing/test-shop';
import { importDriver } from './testing/import-driver';

let shop, send, stored, clear;
beforeAll(async () => {
  shop = await openTestShop();
  ({ send, stored, clear } = importDriver(shop));
});
afterAll(() => shop.close());
beforeEach(() => clear());

const terms = async (slug) =>
  (await stored(slug)).variants.map(({ id, value, stock }) => ({ id, value, stock }));

describe('a WooCommerce variation', () => {
  const file = (...variations) =>
    [
      'ID,Type,SKU,Name,Published,Stock,Regular price,Parent,Attribute 1 name,Attribute 1 value(s)',
      '900,variable,,Tea,1,,,,Size,',
      ...variations.map(
        ([id, value, price = 5, published = 1]) =>
          `${id},variation,,,${published},4,${price},id:900,Size,${value}`,
      ),
    ].join('\n');
  beforeEach(() => send(file([902, 'S'], [903, 'M'])));

  test('is known by its ID under a new name', async () => {
    const [small, medium] = await terms('tea');
    await send(file([902, 'Small', 7], [903, 'S']));
    expect((await stored('tea')).variants).toMatchObject([
      { ...small, value: 'Small', shelfPrice: 700 },
      { ...medium, value: 'S' },
    ]);
  });

  test('is known by its name under a new ID, which is no change', async () => {
    expect((await send(file([950, 'S'], [903, 'M']))).body).toMatchObject({ unchanged: 1 });
    await send(file([950, 'Small'], [903, 'M']));
    expect(await terms('tea')).toMatchObject([{ value: 'Small' }, { value: 'M' }]);
  });

  test('goes off sale when it is renamed and switched off at once', async () => {
    await send(file([902, 'Small', 5, 0], [903, 'M']));
    expect(await terms('tea')).toMatchObject([
      { value: 'M', stock: 4 },
      { value: 'S', stock: 0 },
    ]);
  });
});

describe("Shopify's products", () => {
  const file = (handle, title, ...variants) =>
    [
      'Handle,Title,Option1 Value,Variant SKU,Variant Inventory Tracker,Variant Inventory Qty,Variant Price',
      ...variants.map((cells, at) => `${handle},${at ? '' : title},${cells},shopify,4,5`),
    ].join('\n');
  beforeEach(() => send(file('tea', 'Tea', 'S,t-1', 'M,t-2')));

  test('keep their variants by SKU, in any case, when the names shift', async () => {
    const [small, medium] = await terms('tea');
    await send(file('tea', 'Tea', 'XS,T-1', 'S,T-2'));
    expect(await terms('tea')).toEqual([
      { ...small, value: 'XS' },
      { ...medium, value: 'S' },
    ]);
  });

  test('keep them by name when it is the SKUs that were corrected', async () => {
    const before = await terms('tea');
    await send(file('tea', 'Tea', 'S,t-0', 'M,t-1'));
    expect(await terms('tea')).toEqual(before);
  });

  test('are known under a new handle by their name and SKUs', async () => {
    const { body } = await send(file('green-tea', 'Tea', 'S,t-1', 'M,t-2'));
    expect(body).toMatchObject({ created: 0, unchanged: 1 });
  });

  test('do not take a copy for its original, and warn of its SKU', async () => {
    const copy = file('tea-copy', 'Tea', 'S,T-1');
    const { body } = await send(`${copy}\n${file('tea', 'Tea', 'S,t-1', 'M,t-2')}`);
    expect(body).toMatchObject({ created: 1, unchanged: 1, skipped: [] });
    expect(body.warnings).toEqual([expect.stringContaining('a SKU that another product has: 1')]);
  });

  test('are found by a sheet whatever its letter case, and keep their own', async () => {
    expect((await send('SKU,Stock\nT-1,9')).body).toMatchObject({ updated: 1, skipped: [] });
    expect((await stored('tea')).variants[0]).toMatchObject({ sku: 't-1', stock: 9 });
  });
});

describe("Shopify's inventory export", () => {
  const HEADER =
    'Handle,Title,Option1 Name,Option1 Value,Option2 Name,Option2 Value,SKU,HS Code,COO,Location';
  const inventory = (rows, quantities = 'Available,On hand') =>
    send([`${HEADER},${quantities}`, ...rows].join('\n'));
  const stocks = async () =>
    [...(await terms('tea')), ...(await terms('oil'))].map(({ stock }) => stock);
  beforeEach(() =>
    send(`Handle,Title,Option1 Value,Option2 Value,Variant SKU,Variant Price
tea,Tea,S,Mint,,5\ntea,,M,Mint,SAME,5\noil,Oil,Default Title,,SAME,5`),
  );

  test('is matched by handle and options, and its locations add up', async () => {
    const { body } = await inventory([
      'tea,Tea,Size,S,Leaf,Mint,,,,Dubai,3,5',
      'tea,Tea,Size,M,Leaf,Mint,SAME,,,Dubai,-1,0',
      'oil,Oil,Title,Default Title,,,,,,Dubai,not stocked,not stocked',
      'tea,Tea,Size,S,Leaf,Mint,,,,Sharjah,3,3',
      'tea,Tea,Size,M,Leaf,Mint,SAME,,,Sharjah,8,8',
      'oil,Oil,Title,Default Title,,,,,,Sharjah,2,2',
    ]);
    expect(body).toMatchObject({ updated: 2, skipped: [], warnings: [] });
    expect(await stocks()).toEqual([6, 7, 2]);
  });

  test('takes a recount at one location and the old figure at the other', async () => {
    const rows = ['Dubai,3,10', 'Sharjah,4,'].map(
      (cells) => `tea,Tea,Size,S,Leaf,Mint,,,,${cells}`,
    );
    await inventory(rows, 'On hand (current),On hand (new)');
    expect(await stocks()).toEqual([14, null, null]);
  });

  test('never takes part of a sum for the whole, nor guesses at a variant', async () => {
    const { body } = await inventory([
      'tea,Tea,Size,S,Leaf,Mint,,,,Dubai,3,3',
      'tea,Tea,Size,S,Leaf,Mint,,,,Sharjah,some,3',
      'tea,Tea,Size,L,Leaf,Mint,,,,Dubai,3,3',
      'gone,Gone,Title,Default Title,,,,,,Dubai,3,3',
    ]);
    expect(body.skipped.map(({ reason }) => reason)).toEqual(
      ['"some"', 'adds to record 2', 'no variant with these option', 'has this handle'].map(
        (text) => expect.stringContaining(text),
      ),
    );
    expect(await stocks()).toEqual([null, null, null]);
  });
});
