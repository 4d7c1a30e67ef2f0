import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { encodeStart, encodingFor } from './split-encoding';

const DECODERS = { br: brotliDecompressSync, gzip: gunzipSync, identity: (bytes) => bytes };
const text = fc.string({ unit: 'grapheme', maxLength: 300 });

describe.each(Object.entries(DECODERS))('%s', (encoding, decode) => {
  test('one start takes any number of different ends', () =>
    fc.assert(
      fc.property(
        text,
        fc.array(text, { minLength: 2, maxLength: 4 }),
        fc.boolean(),
        (start, ends, isQuick) => {
          const encoded = encodeStart(start.repeat(50), encoding, { isQuick });
          for (const end of ends)
            expect(String(decode(encoded.endWith(end)))).toBe(start.repeat(50) + end);
        },
      ),
      { seed: 1, numRuns: 40 },
    ));

  test.each([65_535, 65_536, 65_537, 300_000])('an end may have %d bytes', (size) => {
    const [start, end] = ['<p>عافية</p>'.repeat(40_000), 'x'.repeat(size)];
    expect(String(decode(encodeStart(start, encoding).endWith(end))) === start + end).toBe(true);
  });
});

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['GZIP', 'gzip'],
  ['br;q=0, gzip', 'gzip'],
  ['deflate', 'identity'],
  [undefined, 'identity'],
])('a browser that accepts %s gets %s', (accepted, encoding) => {
  expect(encodingFor(accepted)).toBe(encoding);
});
