import fc from 'fast-check';
import { slugify, slugMaker } from './slugs';

test.each([
  ['Crème Bio', 'creme-bio'],
  ['عسل سدر', 'عسل-سدر'],
  ['أعشاب', 'أعشاب'],
  ['1/2 kg', '1-2-kg'],
  ['5% serum', '5-serum'],
  ["Lion's Mane", 'lions-mane'],
  ['../..', ''],
])('%s becomes "%s"', (text, slug) => expect(slugify(text)).toBe(slug));

test('slugs are never empty, never repeat and need no escaping in a path', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('a', 'a-2', 'A 2', '!', 'taken'),
  );
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const slugs = texts.map(slugMaker(['taken'], 'product'));
      expect(new Set([...slugs, 'taken', '']).size).toBe(texts.length + 2);
      expect(slugs.join('')).not.toMatch(/[\s/?#%.\\]/);
    }),
  );
});
