import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Refusal } from '../../../http/refusal';
import { readFils, readStock } from '../reading/cells';
import { cleanDescription } from '../reading/description';
import { readCatalogue } from '.';

const read = (file) => readCatalogue(Buffer.from(file));
const inputs = async (file) => (await read(file)).products.map(({ input }) => input);
const CLEAN = 'Handle,Title,Variant Price\ncreme,Crème,1050.50\n';

test.each([
  ['a byte-order mark', `\uFEFF${CLEAN}`],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['CRLF and blank rows', 'Handle,Title,Variant Price\r\n\r\n,,\r\ncreme,Crème,1050.50\r\n'],
  ['semicolons and a decimal comma', 'Handle;Title;Variant Price\ncreme;Crème;1.050,50'],
  ['tabs and a currency', 'Handle\tTitle\tVariant Price\ncreme\tCrème\tAED 1,050.50'],
  [
    'a title above headers in capitals',
    `Products, March\n\n${CLEAN.replace('Handle,Title', ' HANDLE ,TITLE')}`,
  ],
  ['no handle', 'Handle,Title,Variant Price\n,Crème,1050.50'],
])('a file with %s reads like a clean one', async (_, file) => {
  expect(await inputs(file)).toEqual(await inputs(CLEAN));
});

test.each([
  ['', 'empty'],
  ['Title,URL handle\nA,a', "Shopify's newer"],
  ['ID,Type,Name,Regular price\n1,simple,A,1', 'WooCommerce'],
  ['Kimlik,Tür,İsim\n1,simple,A', 'translated'],
  [Buffer.from('PK\x03\x04'), 'Excel'],
  [Buffer.from(CLEAN, 'latin1'), 'not UTF-8'],
  [`${CLEAN}a,\0,1`, 'NUL'],
  [`${CLEAN}a,"Cut sho`, 'Record 3 opens a quote'],
  ['Handle,Variant Price,Variant Price\na,1,2', 'two columns named "variant price"'],
])('%j is refused with the cause', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test.each([
  ['a,A,12,50', 'more cells than the header'],
  ['creme,Crème,9', 'repeats the variant of record 2'],
  [',,9', 'neither a handle nor a title'],
  [`a,${'A'.repeat(256)},1`, 'longer than 255'],
])('the record %j is skipped with a reason', async (record, reason) => {
  const { skipped, products } = await read(CLEAN + record);
  expect(skipped).toEqual([{ record: 3, reason: expect.stringContaining(reason) }]);
  expect(products).toHaveLength(1);
});

test.each([
  ['19.99', 1999],
  ['19,9', 1990],
  ['1,050', 105000],
  ['1 050,00 AED', 105000],
  ['١٢٫٥', 1250],
  ['8.5000', 850],
])('%s is %d fils', (cell, fils) => {
  expect(readFils(cell, 'The price', ',')).toBe(fils);
});

test.each(['1.050', '1,050', '$5', '-5', '1e3', '1.005', 'AED', '99999999999'])(
  '%s is not guessed at',
  (cell) => {
    expect(() => readFils(cell, 'The price', ';')).toThrow(cell);
  },
);

test('a column that may be misspelt is named', async () => {
  const { warnings } = await read('Handle,Title,Varient Price,Variant Grams\na,A,1,1');
  expect(warnings).toEqual([expect.stringMatching(/ignored: "varient price"\.$/)]);
});

test('stock is whole, and never below zero', () => {
  expect(['7', '7.0', "'-1", '1,200'].map((cell) => readStock(cell, ','))).toEqual([7, 7, 0, 1200]);
  expect(() => readStock('1.5', ',')).toThrow('whole number');
});

test.each([
  ['One & two\nthree\n\n1 < 2', '<p>One &amp; two<br />three</p><p>1 &lt; 2</p>'],
  ['<h1 onclick="x()">Hi</h1><p><img src="https://example.com/a.png"></p>', '<h3>Hi</h3>'],
  ['<a href="javascript:x()">a</a>', '<a rel="nofollow noopener">a</a>'],
  ['<style>p{}</style><iframe src="x">f</iframe><meta charset="utf-8"><span>kept</span>', 'kept'],
])('the description %j is cleaned', (html, clean) => expect(cleanDescription(html)).toBe(clean));

test('a damaged file is read or refused, and nothing else', async () => {
  const sample = readFileSync(new URL('../fixtures/shopify-classic.csv', import.meta.url), 'utf8');
  const damage = fc.tuple(
    fc.nat(sample.length),
    fc.nat(40),
    fc.oneof(fc.string(), fc.constantFrom('"', ',', '\n', '&#0;', '<')),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(damage, { maxLength: 4 }), async (edits) => {
      const file = edits.reduce(
        (text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut),
        sample,
      );
      const outcome = await read(file).catch((error) =>
        error instanceof Refusal ? 'refused' : Promise.reject(error),
      );
      expect(JSON.stringify(outcome)).not.toContain('\\u0000');
    }),
  );
});
