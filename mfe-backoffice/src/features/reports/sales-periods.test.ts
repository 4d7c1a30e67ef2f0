import { usualPeriods } from './sales-periods';

test('the usual periods cross the new year, and know a leap day', () => {
  expect(usualPeriods('2028-03-15').map(({ from, to }) => `${from} ${to}`)).toEqual([
    '2028-03-01 2028-03-15',
    '2028-02-01 2028-02-29',
    '2028-01-01 2028-03-15',
    '2027-10-01 2027-12-31',
    '2028-01-01 2028-03-15',
  ]);
});
