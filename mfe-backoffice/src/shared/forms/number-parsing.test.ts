import { parseNumber, readAmount, readCount, readPercent } from './number-parsing';

test.each([
  ['', null],
  [' 49.5 ', 49.5],
  ['AED 1,050.00', 1050],
  ['1,050', 1050],
  ['12,50', 12.5],
  ['٤٩٫٥٠', 49.5],
  ['۱۲', 12],
  ['15%', 15],
  ['1.050', NaN],
  ['0,050', NaN],
  ['1,2,3', NaN],
  ['-3', NaN],
  ['1e3', NaN],
  ['AED', NaN],
  ['0', 0],
  ['1 050', 1050],
  ['1 2', NaN],
  ['12,', NaN],
  ['12.', NaN],
  ['1%5', NaN],
])('%j is read as %d', (typed, number) => expect(parseNumber(typed)).toBe(number));

test('a count is whole, and its refusal names the field', () => {
  expect(() => readCount('stock', '2.5')).toThrow(
    expect.objectContaining({ errors: { stock: ['Enter a whole number, such as 12'] } }),
  );
});

test('a number in the wrong unit is refused', () => {
  expect(() => readAmount('price', '25%')).toThrow('Enter a number');
  expect(() => readPercent('percent_off', 'AED 25')).toThrow('Enter a percentage');
  expect([readAmount('price', 'AED 25'), readPercent('percent_off', '25 %')]).toEqual([25, 25]);
});
