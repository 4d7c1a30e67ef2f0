import { periodBefore } from './report-period';

test.each([
  ['2027-11-11', '2027-11-11', '2027-11-10', '2027-11-10'],
  ['2027-03-01', '2027-03-10', '2027-02-19', '2027-02-28'],
  ['2028-03-01', '2028-03-31', '2028-02-01', '2028-02-29'],
  ['2027-01-01', '2027-03-31', '2026-10-01', '2026-12-31'],
])('before %s to %s comes %s to %s', (from, to, ...before) => {
  expect(Object.values(periodBefore({ from, to }))).toEqual(before);
});
