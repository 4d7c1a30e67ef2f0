import { productQuerySchema } from '@afiya/contracts/catalog/endpoints';
import fc from 'fast-check';
import { addressOf, readChoices } from './read-choices';

const tidied = (query) => addressOf('', readChoices(new URLSearchParams(query)));

test.each([
  ['page=0', ''],
  ['page=abc&sort=cheapest&price_min=', ''],
  ['page=1e9', '?page=100000'],
  ['page=2.7', '?page=2'],
  ['page=3&from=9', '?page=3'],
  ['page=50&from=1', '?page=50&from=31'],
  ['price_min=200&price_max=50', '?price_min=50&price_max=200'],
  ['price_min=-5&price_max=Infinity', '?price_min=0&price_max=1000000'],
  ['brand=a,b&brand=a&in_stock=true&discounted=0', '?brand=a&brand=b&in_stock=1'],
  ['q=%00zinc%20', '?q=zinc'],
  [`q=${'a'.repeat(199)}🍯`, `?q=${'a'.repeat(199)}`],
])('address %# is read sensibly', (query, expected) => {
  expect(tidied(query)).toBe(expected);
});

test('whatever the address, the API accepts what is read from it, and it reads back the same', () => {
  const key = fc.constantFrom('q', 'brand', 'price_min', 'price_max', 'sort', 'page', 'from');
  const value = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
    fc.double().map(String),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(key, value)), (pairs) => {
      const choices = readChoices(new URLSearchParams(pairs));
      const { q, brand, price_min, price_max, sort, page } = choices;
      productQuerySchema.parse({ q, brand_id: brand.join(), price_min, price_max, sort, page });
      expect(price_min ?? 0).toBeLessThanOrEqual(price_max ?? Infinity);
      expect(readChoices(new URLSearchParams(addressOf('', choices)))).toEqual(choices);
    }),
  );
});
