import iconv from 'iconv-lite';
import { readSample } from '../testing/read-sample';

const WESTERN = [
  ...['Crème brûlée', 'Organic Açaí Powder', 'Pâté à la crème', 'L’Oréal Paris', 'Müsli Größe L'],
  ...[
    'Vitamin D3 25µg',
    'Omega-3 ®',
    'Store at 25°C',
    '½ scoop',
    '£5 €6',
    '2 × 50 ml',
    '• Vegan',
    'É',
  ],
];
const filler = Array.from(
  { length: 1500 },
  (_, at) => `tablet-${at},Take one tablet a day with water,12`,
);

/** In a long file, the only letter that tells comes after the first chunk. */
describe.each([
  ['short', []],
  ['long', filler],
])('a %s file', (_, before) => {
  const fileOf = (title, encoding, options?) =>
    iconv.encode(
      ['Handle,Title,Variant Price', ...before, `last,${title},5`].join('\r\n'),
      encoding,
      options,
    );
  const titleIn = async (file) => (await readSample(file)).products.at(-1).input.name;

  test.each(before.length > 0 ? WESTERN.slice(0, 3) : WESTERN)(
    'in Windows-1252 keeps %s',
    async (title) => {
      expect(await titleIn(fileOf(title, 'windows-1252'))).toBe(title);
    },
  );

  test.each([
    ['utf8', true],
    ['utf8', false],
    ['utf-16le', true],
    ['utf-16le', false],
    ['utf-16be', true],
    ['utf-16be', false],
  ])('in %s keeps Arabic (with a mark: %s)', async (encoding, addBOM) => {
    expect(await titleIn(fileOf('عسل سدر', encoding, { addBOM }))).toBe('عسل سدر');
  });

  test.each(['فاطمة الزعابي', 'يرجى الاتصال قبل التوصيل، شكرا'])(
    'in Windows-1256 keeps %s',
    async (title) => {
      expect(await titleIn(fileOf(title, 'windows-1256'))).toBe(title);
    },
  );

  test.each([
    // These few letters are as likely in ISO 8859-6.
    ['windows-1256', 'عسل سدر جبلي'],
    ['iso-8859-6', 'يرجى الاتصال قبل التوصيل'],
    ['windows-1255', 'דבש הרים טהור'],
    ['windows-1251', 'Мёд горный'],
    ['gbk', '维生素'],
    ['macintosh', 'Café au lait'],
    ['cp850', 'Crème'],
  ])('in %s is refused, and not garbled', async (encoding, title) => {
    await expect(titleIn(fileOf(title, encoding))).rejects.toThrow('would be garbled');
  });
});
