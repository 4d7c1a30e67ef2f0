import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { Refusal } from '../../../../core/http/refusal';
import { fixture, readSample } from '../testing/read-sample';
import { workbookParts, zip } from '../testing/workbook';

const SAMPLES = [
  fixture('shopify-classic.csv'),
  fixture('woocommerce.csv'),
  Buffer.from('SKU;Stock;Price;Sale price\nA;1;2,50;2\nB;;1.050,00;\n'),
];
const rowsOf = (sample) => parse(sample, { relax_column_count: true, delimiter: [',', ';'] });
const RUNS = { numRuns: 150 };

const awkward = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom(
    ...'" , ; \n \r \\ \' < > &#0; &#xD800; _xD800_ -1 1e999 parent id:10 variable variation __proto__ 99/99/99'.split(
      ' ',
    ),
  ),
);

/** A file is read into what the database can store, or refused with a cause. Nothing else. */
async function expectSound(file) {
  const outcome = await readSample(file).catch((error) => {
    if (error instanceof Refusal) return { products: [] };
    throw error;
  });
  expect(JSON.stringify(outcome.products)).not.toMatch(/(?<!\\)\\u(0000|d[89a-f])/);
  for (const variant of outcome.products.flatMap(({ input }) => input.variants)) {
    const numbers = Object.values(variant).filter((value) => typeof value === 'number');
    expect(numbers.filter((n) => !Number.isInteger(n) || n < 0 || n > 2 ** 31)).toEqual([]);
  }
}

const splices = fc.array(
  fc.tuple(fc.nat(), fc.nat(40), fc.oneof(awkward, fc.uint8Array({ maxLength: 4 }))),
  { minLength: 1, maxLength: 4 },
);
const spliced = (content, edits) =>
  edits.reduce((bytes, [place, cut, put]) => {
    const at = place % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(put), bytes.subarray(at + cut)]);
  }, Buffer.from(content));

test('damaged bytes', () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom(...SAMPLES), splices, (sample, edits) =>
      expectSound(spliced(sample, edits)),
    ),
    RUNS,
  ));

test('any text in any cell', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...SAMPLES),
      fc.array(fc.tuple(fc.nat(), fc.nat(), awkward), { maxLength: 30, size: 'max' }),
      (sample, edits) => {
        const [header, ...rows] = rowsOf(sample);
        for (const [row, column, text] of edits)
          rows[row % rows.length][column % header.length] = text;
        return expectSound(stringify([header, ...rows]));
      },
    ),
    RUNS,
  ));

test('a damaged workbook, inside or out', () => {
  const parts = workbookParts({ Products: rowsOf(SAMPLES[0]) });
  return fc.assert(
    fc.asyncProperty(fc.constantFrom('', ...Object.keys(parts)), splices, (path, edits) =>
      expectSound(
        path
          ? zip({ ...parts, [path]: String(spliced(parts[path], edits)) })
          : spliced(zip(parts), edits),
      ),
    ),
    RUNS,
  );
});

// For patterns that backtrack.
test.each([' \n', '[vc_', '\\', '1,', '<b>'])('a long run of %j in each cell', async (piece) => {
  for (const sample of SAMPLES.slice(0, 2)) {
    const [header, ...rows] = rowsOf(sample);
    const run = `x${piece.repeat(30_000 / piece.length)}x`;
    const spoilt = header.map((_, at) =>
      header.map((__, column) => (column === at ? run : column === 0 ? `${at}` : rows[2][column])),
    );
    await expectSound(stringify([header, ...spoilt]));
  }
});
