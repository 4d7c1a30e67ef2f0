import fc from 'fast-check';
import { createSearchIndex } from './search-index';

const NAMES = [
  'Vitamin D3 1,000 IU',
  'Vitamin C 1000 mg',
  'Vitamin B12 Drops',
  'Ashwagandha Root',
  'Omega-3 Softgels',
  'Açaí Powder',
  'Crème Bio',
  'عَسَل سِدْر',
  'Sidr Honey',
  'Turmeric Gummies',
  "Men's Multivitamin",
  'Hair Oil',
  'Pair of Shakers',
  'Zinc Picolinate',
  'Sea Salt Scrub',
  'Bone Support',
];

function entry(id, name, blurb = '') {
  const variants = [{ value: '', sku: `SKU-${7000 + id}` }];
  const product = { id, name, brand: { name: 'Nakhla' }, categories: [], variants };
  return { product, tags: new Map(), blurb, ingredients: '' } as any;
}

const index = createSearchIndex();
NAMES.forEach((name, id) => {
  index.put(entry(id, name, name === 'Bone Support' ? 'Vitamin D, vitamin D and a vitamin D' : ''));
});
const find = (text) => index.search(index.correct(text) ?? text, () => true).map((id) => NAMES[id]);

test.each([
  ['vitamn d', ['Vitamin D3 1,000 IU', 'Bone Support']],
  ['1000 iu', ['Vitamin D3 1,000 IU']],
  ['ashwaganda', ['Ashwagandha Root']],
  ['omega3', ['Omega-3 Softgels']],
  ['OMEGA ٣', ['Omega-3 Softgels']],
  ['fish oil', ['Omega-3 Softgels']],
  ['vit c', ['Vitamin C 1000 mg']],
  ['فيتامين سي', ['Vitamin C 1000 mg']],
  ['b-12', ['Vitamin B12 Drops']],
  ['acai', ['Açaí Powder']],
  ['"creme" (bio)!', ['Crème Bio']],
  ['curcumin gummy', ['Turmeric Gummies']],
  ['gummie', ['Turmeric Gummies']],
  ['multi vitamins for men', ["Men's Multivitamin"]],
  ['hair', ['Hair Oil']],
  ['znic', ['Zinc Picolinate']],
  ['seasalt', ['Sea Salt Scrub']],
  ['nakhla zinc', ['Zinc Picolinate']],
  ['sku-7003', ['Ashwagandha Root']],
  ['vitamin a', []],
  ['xylophone', []],
  ['%_*\\', []],
  ['constructor __proto__', []],
])('%s finds %j', (text, names) => {
  expect(find(text)).toEqual(names);
});

test.each(['عسل', 'العسل', 'honey', 'sidr'])('%s finds the honey in both scripts', (text) => {
  expect(find(text).sort()).toEqual(['Sidr Honey', 'عَسَل سِدْر']);
});

test('a sold-out product follows others of its name, but not those that only mention it', () => {
  const found = index.search('vitamin', (id) => id !== 1).map((id) => NAMES[id]);
  expect(found.slice(2)).toEqual(['Vitamin C 1000 mg', 'Bone Support']);
});

test('a renamed or removed product is no longer found by its old name', () => {
  const own = createSearchIndex();
  own.put(entry(1, 'Iron'));
  own.put(entry(1, 'Zinc'));
  expect([own.search('iron', () => true), own.search('zinc', () => true)]).toEqual([[], [1]]);
  own.remove(1);
  expect(own.search('zinc', () => true)).toEqual([]);
});

test('an index answers by what it holds, whatever it held before', () => {
  const edits = fc.array(fc.tuple(fc.nat(5), fc.constantFrom(null, ...NAMES)), { size: 'medium' });
  fc.assert(
    fc.property(edits, (history) => {
      const [worn, fresh] = [createSearchIndex(), createSearchIndex()];
      for (const [id, name] of history) {
        if (name) worn.put(entry(id, name));
        else worn.remove(id);
      }
      for (const [id, name] of new Map(history)) if (name) fresh.put(entry(id, name));
      for (const text of ['vitamin', 'nakhla', 'hair', 'honey', 'znic', 'so']) {
        expect(worn.search(text, () => true)).toEqual(fresh.search(text, () => true));
        expect(worn.correct(text)).toBe(fresh.correct(text));
      }
    }),
  );
});

test('any text gives a list without repeats', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 200 }), (text) => {
      const ids = index.search(index.correct(text) ?? text, () => true);
      expect(new Set(ids).size).toBe(ids.length);
    }),
  );
});

test.each([
  ['zinc 400mg', 'zinc'],
  ['d3 5000iu', 'd3'],
  ['something for hair', 'hair'],
  ['cheap turmric gummies for cats', 'turmeric gummies'],
  ['zinc for hair', 'zinc'],
  ['xylophone 1000 mg', undefined],
  ['xylophone', undefined],
])('%s, which finds nothing, is shortened to %s', (text, shorter) => {
  expect([find(text), index.shorten(index.correct(text) ?? text)]).toEqual([[], shorter]);
});
