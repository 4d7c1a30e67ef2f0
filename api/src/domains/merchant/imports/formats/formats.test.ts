import iconv from 'iconv-lite';
import { cleanDescription } from '../../../catalog';
import { readFils, readQuantity, readStock } from '../reading/numbers';
import { readSample as read } from '../testing/read-sample';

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
  ['UTF-16 with no mark', Buffer.from(CLEAN, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(CLEAN, 'latin1')],
  ["Excel's note of the separator", 'sep=;\rHandle;Title;Variant Price\rcreme;Crème;1050,5\r'],
  ['spaces before quotes', 'Handle, "Title", Variant Price\ncreme, "Crème", "1,050.50"'],
  ["the newer format's headers", 'Title,URL handle,Price (AED)\nCrème,creme,1050.50'],
  ['a short record', 'Handle,Title,Variant Price,Status\ncreme,Crème,1050.50'],
  ['a second header, from joining two files', `${CLEAN}Handle,Title,Variant Price`],
  ['markup in a title', CLEAN.replace('Crème', '<b>Crème</b><br>')],
  ['a row of totals', 'Title,URL handle,Price\nCrème,creme,1050.50\nTotal,,1050.50'],
  ['no handle', 'Handle,Title,Variant Price\n,Crème,1050.50'],
])('a file with %s reads like a clean one', async (_, file) => {
  expect(await inputs(file)).toEqual(await inputs(CLEAN));
});

test.each([
  ['', 'empty'],
  ['Kimlik,Tür,İsim,Fiyat\n1,simple,A,1', 'WooCommerce export whose headers are translated'],
  // Its SKU and Stock columns must not make it a sheet of SKUs.
  [`ID,Tipo,SKU,Nombre,Stock${',x'.repeat(20)}\n1,simple,A,B,3`, 'translated'],
  ['Name,Email,Total\n#1001,a@example.com,5', 'The file has "Name, Email, Total"'],
  ['Handle,Title,SKU,HS Code,COO,Dubai,Sharjah\na,A,1,,,2,3', 'a column for each location'],
  ['SKU,Stock,Qty\nA,1,2', '"stock" and "qty" could each be meant'],
  [Buffer.from('d0cf11e0', 'hex'), 'old Excel workbook'],
  [iconv.encode('Handle,Title\na,عسل سدر جبلي', 'windows-1256'), 'Windows-1256'],
  [iconv.encode(CLEAN, 'macintosh'), 'would be garbled'],
  [Buffer.concat([Buffer.from(CLEAN), Buffer.from([0xe9])]), 'partly UTF-8'],
  [`${CLEAN}a,"Open,1\nb,"B" b,2\n`, 'Record 3 has a stray quote'],
  [`${CLEAN}a,\0,1`, 'NUL'],
  [`${CLEAN}a,"Cut sho`, 'Record 3 opens a quote'],
  ['Handle,Variant Price,Variant Price\na,1,2', 'two columns named "Variant Price"'],
])('%j is refused with the cause', async (file, cause) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test.each([
  ['a,A,12,50', 'more cells than the header'],
  ['a,A,#VALUE!', '"#VALUE!" is not a clear amount'],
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
  ['95.238095', 9524],
  ['\u200f12.50\u00a0د.إ.\u200f', 1250],
  ['Dhs. 1,05,000', 10500000],
])('%s is %d fils', (cell, fils) => {
  expect(readFils(cell, 'The price', 'point')).toBe(fils);
});

test.each(['1.050', '1,050', '$5', '-5', '1e3', '1.005', 'AED', '99999999999'])(
  '%s is not guessed at',
  (cell) => {
    expect(() => readFils(cell, 'The price', 'unknown')).toThrow(cell);
  },
);

test('a column that may be misspelt is named', async () => {
  const { warnings } = await read('Handle,Title,Varient Price,Variant Grams\na,A,1,1');
  expect(warnings).toEqual([expect.stringMatching(/ignored: "Varient Price"\.$/)]);
});

test('stock is whole, and never below zero', () => {
  expect(['7', '7.0', "'-1", '1,200'].map((cell) => readStock(cell, 'point'))).toEqual([
    7, 7, 0, 1200,
  ]);
  expect(() => readStock('1.5', 'point')).toThrow('whole number');
});

test.each([
  ['One & two\nthree\n\n1 < 2', '<p>One &amp; two<br />three</p><p>1 &lt; 2</p>'],
  ['<h1 onclick="x()">Hi</h1><p><img src="https://example.com/a.png"></p>', '<h3>Hi</h3>'],
  ['<h2><br></h2><p>Hi</p>', '<p>Hi</p>'],
  ['<a href="javascript:x()">a</a>', '<a rel="nofollow noopener">a</a>'],
  ['<style>p{}</style><iframe src="x">f</iframe><meta charset="utf-8"><span>kept</span>', 'kept'],
])('the description %j is cleaned', (html, clean) => expect(cleanDescription(html)).toBe(clean));

test('Windows-1252 keeps the signs that Latin-1 lacks, and a bare inch mark is text', async () => {
  const file = iconv.encode('Handle,Title\na,Mum’s 12" pan – new™', 'windows-1252');
  expect(await inputs(file)).toMatchObject([{ name: 'Mum’s 12" pan – new™' }]);
});

test.each([
  ['SKU;Price\nA;1.050\nB;2,50', 105000],
  ['SKU;Price\nA;1,050\nB;2.50', 105000],
  ['SKU,Price\nA,"1,050"\nB,"2,50"', undefined],
  ['SKU,Price\nA,1.050\nB,2.50', undefined],
  ['SKU,Price,Note\nA,12,50,\nB,2', undefined],
])("the file's other prices settle a doubtful one, or it is skipped: %j", async (file, price) => {
  const variants = (await inputs(file)).flatMap((input) => input.variants);
  expect(variants.find(({ sku }) => sku === 'A')?.price).toBe(price);
  expect(variants.at(-1).sku).toBe('B');
});

test('a text that a spreadsheet has destroyed is not read, and garbled letters are pointed out', async () => {
  const { products, warnings } = await read('Handle,Title,Tags\na,CrÃ¨me,#NAME?');
  expect(products[0].input.tags).toBeUndefined();
  expect(warnings).toEqual([
    expect.stringMatching(/garbled.*1 \(record 2\)/),
    expect.stringContaining("spreadsheet's error"),
  ]);
});

test.each([
  ['4/5/2027 0:00', 500],
  ['31/1/2027', null],
  ['2027-03-01', 500],
  ['2/28/27 11:59 PM', null],
  ['1/4/2027', undefined],
  ['soon', undefined],
  ['11 Jan 2027', null],
  ['1-Mar-27', 500],
  ['Monday, March 1st, 2027 9:00 AM', null],
  ['Sept 3 2027', 500],
  ['20270228', null],
  ['٢٠٢٧/٠٣/٠١', 500],
  ['2027-03-01T07:00:00Z', 500],
  ['2027-03-01 09:00:00 +0400', null],
  ['46398', null],
  ['46447', 500],
  ['46447.25', null],
  ['31 April 2027', undefined],
  ['11 Jan', undefined],
  ['2027', undefined],
])('a sale that ends on %s has the price %s on 1 March 2027', async (date, price) => {
  const file = `Type,Name,Regular price,Sale price,Date sale price ends\nsimple,A,9,5,"${date}"`;
  expect((await inputs(file))[0]?.variants[0].salePrice).toBe(price);
});

test("Shopify's inventory export is a sheet of SKUs", async () => {
  const file = 'Handle,Title,SKU,HS Code,COO,Location,Available,On hand\na,A,="007",,,Dubai,3,5';
  expect(await inputs(file)).toMatchObject([{ variants: [{ sku: '007', stock: 3 }] }]);
});

test('a quantity may have a unit, or a minus as accounts write it', () => {
  expect(['12 pcs', '(3)', '3-'].map((cell) => readQuantity(cell, 'point'))).toEqual([12, -3, -3]);
});

test('attributes keep their order when their columns are moved', async () => {
  const file = `Type,SKU,Name,Regular price,Parent,Attribute 2 name,Attribute 2 value(s),Attribute 1 name,Attribute 1 value(s)
variable,P,P,,,Size,S,Colour,Red
variation,,,5,P,Size,S,Colour,Red`;
  expect(await inputs(file)).toMatchObject([{ variants: [{ value: 'Red / S' }] }]);
});

test('a record of endless empty cells is refused', async () => {
  await expect(read(CLEAN + ','.repeat(2_200_000))).rejects.toThrow('Record 3 is longer than');
});
