import { parse } from 'csv-parse/sync';
import { fixture, readSample as read } from '../testing/read-sample';
import { workbook, workbookParts, zip } from '../testing/workbook';

const variantsOf = async (...rows) => {
  const { products, skipped } = await read(workbook({ Stock: [['SKU', 'Price'], ...rows] }));
  return { variants: products.flatMap(({ input }) => input.variants), skipped };
};

test('a workbook reads like the CSV that it was made from', async () => {
  const csv = fixture('shopify-classic.csv');
  const typed = (cell) =>
    /^-?\d+(\.\d+)?$/.test(cell) ? Number(cell) : cell === 'true' ? true : cell;
  const rows = parse(csv, { relax_column_count: true }).map((cells) => cells.map(typed));
  const file = workbook({ Notes: [['Read me']], Hidden: rows.slice(0, 2), Products: rows });
  expect(await read(file)).toEqual(await read(csv));
});

test('numbers are read as the sheet shows them', async () => {
  const { variants } = await variantsOf(
    [{ number: 123, format: 'padded' }, 19.99],
    [6291041500213, { number: 10.505, format: 'dirhams' }],
    [
      { xml: ' t="inlineStr"><is><r><t>A</t></r><r><t>_x002D_1</t></r><rPh><t>x</t></rPh></is>' },
      { xml: '><f>2*3</f><v>6</v>' },
    ],
  );
  expect(variants).toMatchObject([
    { sku: '00123', price: 1999 },
    { sku: '6291041500213', price: 1051 },
    { sku: 'A-1', price: 600 },
  ]);
});

test.each([
  [{ number: 46508, format: 'date' }, '2027-05-01'],
  [{ number: 0.1, format: 'percent' }, '10%'],
  [{ xml: '><f>B1*2</f>' }, '#VALUE!'],
])('%j is not taken for a price', async (cell, shown) => {
  expect((await variantsOf([], ['A', cell])).skipped).toEqual([
    { record: 3, reason: expect.stringContaining(`"${shown}" is not a clear amount`) },
  ]);
});

test('a second sheet of products is pointed out', async () => {
  const rows = [
    ['SKU', 'Stock'],
    ['A', 1],
  ];
  expect((await read(workbook({ Dubai: rows, Sharjah: rows }))).warnings).toEqual([
    expect.stringMatching(/Only the sheet "Dubai" was read.*"Sharjah"/),
  ]);
});

const parts = workbookParts({ Stock: [['SKU', 'Stock']] });
const withSheet = (xml) => zip({ ...parts, 'xl/worksheets/0.xml': xml });

/** Has the archive's first part claim to be 100 bytes. */
function understated(archive) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(100, bytes.indexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['a bomb', () => withSheet('<a/>'.repeat(4_000_000)), 'unpacks to more'],
  ['a bomb that hides its size', () => understated(withSheet('<a/>'.repeat(100_000))), 'damaged'],
  ['one endless cell', () => withSheet(`<t>${'a'.repeat(3_000_000)}</t>`), 'unpacks to more'],
  ['deep nesting', () => withSheet('<a>'.repeat(100)), 'damaged'],
  ['entities', () => withSheet('<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), 'damaged'],
  ['half a workbook', () => zip(parts).subarray(0, 300), 'cut short'],
  ['another archive', () => zip({ 'products.csv': 'Handle,Title' }), 'Unpack it'],
])('%s is refused', async (_, make, cause) => {
  await expect(read(make())).rejects.toThrow(cause);
});
