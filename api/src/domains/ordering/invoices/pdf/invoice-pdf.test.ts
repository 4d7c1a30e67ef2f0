import { jest } from '@jest/globals';
import PDFDocument from 'pdfkit';
import { visualRuns } from './bidi-runs';
import { printDocuments } from './invoice-pdf';

test.each([
  ['Vitamin C', 'ltr', ['Vitamin', ' ', 'C']],
  ['شارع 125', 'rtl', ['125', ' ', 'شارع']],
  ['1 × عسل سدر', 'ltr', ['1', ' ', '×', ' ', 'سدر', ' ', 'عسل']],
  ['عسل (500g)', 'rtl', ['(', '500g', ')', ' ', 'عسل']],
  // pdfkit turns Arabic digits around too, so they are handed to it backwards.
  ['رقم ١٢٥', 'rtl', ['٥٢١', ' ', 'رقم']],
] as const)('%s is printed in the right order', (line, direction, runs) => {
  expect(visualRuns(line, direction)).toEqual(runs);
});

const line = {
  description: 'Collagen',
  quantity: 10,
  unitPrice: 1061,
  discount: 0,
  total: 10610,
  vat: 505,
};
const content = {
  seller: {
    name: 'Example LLC',
    nameAr: 'مثال',
    address: 'Dubai',
    addressAr: 'دبي',
    contact: 'shop@example.com',
    taxNumber: '100000000000003',
    licenceNumber: '123456',
  },
  buyer: { name: 'Test Shopper', address: 'Al Barsha', contact: 'buyer@example.com' },
  orderReference: 'AF-0000-0000-0000',
  deliveryDay: '2027-03-03',
  lines: [line],
  total: 12185,
  vat: 580,
  isTest: false,
};

/** What pdfkit is asked to print, and where. */
async function printed(kind, changes = {}) {
  const text = jest.spyOn(PDFDocument.prototype, 'text');
  await printDocuments([
    {
      id: 1,
      kind,
      number: 'N-1',
      orderReference: '',
      issuedAt: new Date('2027-02-28T21:00:00Z'),
      content: { ...content, ...changes },
    },
  ]);
  const runs = [...text.mock.calls];
  const [pdf] = text.mock.contexts;
  text.mockRestore();
  return { pdf, runs, words: runs.map(([run]) => run).join('') };
}

test('an invoice states the seller, the dates in Dubai, each line and the totals', async () => {
  const { words } = await printed('invoice');
  for (const part of [
    'Tax Invoice',
    'فاتورة',
    'Example LLC',
    'مثال',
    '100000000000003',
    '123456',
    'shop@example.com',
    'N-1',
    '2027-03-01',
    '2027-03-03',
    'Test Shopper',
    'Collagen1010.610.00101.055%5.05106.10',
    'AED 116.05',
    'AED 5.80',
    'AED 121.85',
  ]) {
    expect(words).toContain(part);
  }
});

test('only a document with something at 0% has totals by rate', async () => {
  const untaxed = { ...line, description: 'Insulin', vat: 0, zeroRated: true };
  const mixed = { lines: [line, untaxed], total: 21220, vat: 505, zeroRatedTotal: 10610 };
  const { words } = await printed('invoice', mixed);
  expect(words).toContain('Insulin1010.610.00106.100%0.00106.10');
  expect(words).toMatch(
    /At 5%, before VATAED 101\.05.*At 0% \(zero-rated\)AED 106\.10.*AED 207\.15/,
  );
  expect((await printed('invoice')).words).not.toContain('zero-rated');
});

test('a credit note states the sale, the reason, both values, and the difference with its VAT', async () => {
  const { words } = await printed('credit_note', {
    credit: {
      invoiceNumber: 'INV-7',
      reason: 'Damaged',
      valueBefore: 12185,
      amount: 2100,
      vat: 100,
    },
  });
  for (const part of [
    'Tax Credit Note',
    'إشعار',
    'INV-7',
    'Damaged',
    'AED 121.85',
    'AED 100.85',
    'AED 20.00',
    'AED 1.00',
    'AED 21.00',
  ]) {
    expect(words).toContain(part);
  }
});

test.each([
  ['invoice', 'Invoice'],
  ['credit_note', 'Credit Note'],
])('with no TRN, the %s is titled %s', async (kind, title) => {
  const credit = { invoiceNumber: 'INV-7', reason: '', valueBefore: 1, amount: 1, vat: 0 };
  const { words } = await printed(kind, {
    seller: { ...content.seller, taxNumber: '' },
    credit: kind === 'invoice' ? undefined : credit,
  });
  expect(words.startsWith(title)).toBe(true);
  expect(words).not.toMatch(/tax /i);
});

const RESIDENTS = [
  ...['Наталья', 'Їжакевич', 'Γιώργος', '25μg', 'Nguyễn', 'Şükrü', 'Արամ', 'ნინო', 'שרה'],
  ...['प्रिया', 'കൃഷ്ണൻ', 'லட்சுமி', 'శ్రీనివాస్', 'ಕೃಷ್ಣ', 'রহিম', 'પટેલ', 'ਸਿੰਘ', 'කුමාර'],
  ...['王小明', '陳', 'さくら', '김민준', 'สมชาย', 'ተስፋዬ', 'ٹھیک', 'ښځې'],
];

test("the scripts of the UAE's residents print, with no box", async () => {
  const { pdf, words } = await printed('invoice', {
    buyer: { ...content.buyer, address: RESIDENTS.join('\n') },
  });
  expect(RESIDENTS.filter((name) => !words.includes(name))).toEqual([]);
  // Glyph 0 is the box, and pdfkit keeps the glyphs of every word that it has laid out.
  const laidOut = Object.values<any>(pdf._fontFamilies).flatMap(({ layoutCache }) =>
    Object.entries<any>(layoutCache),
  );
  expect(laidOut.length).toBeGreaterThan(RESIDENTS.length);
  expect(laidOut.filter(([, run]) => run.glyphs.some(({ id }) => id === 0))).toEqual([]);
});

test('a letter that no font has is replaced by a visible mark', async () => {
  const { words } = await printed('invoice', { buyer: { ...content.buyer, name: 'A🌿ᚠB' } });
  expect(words).toContain('A\uFFFD\uFFFDB');
});

test('each of the two fonts is parsed once for a document', async () => {
  expect((await printed('invoice')).pdf._fontCount).toBe(2);
});

test('a long order goes on to further pages, and nothing runs off one', async () => {
  const { runs, words } = await printed('invoice', {
    lines: Array(30).fill({ ...line, description: `${'W'.repeat(40)} 🌿 维生素` }),
  });
  expect(words.match(/Description/g).length).toBeGreaterThan(1);
  expect(runs.filter(([, x, y]) => !(x >= 40 && x < 555 && y < 820))).toEqual([]);
});
