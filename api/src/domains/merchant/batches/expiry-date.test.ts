import { readExpiry } from './expiry-date';
import { unsoldUnits } from './unsold-units';

test.each([
  ['2028-02-15', '2028-02-15'],
  ['15 Feb 2028', '2028-02-15'],
  ['15/02/2028', '2028-02-15'],
  ['2/15/28', '2028-02-15'],
  ['46798', '2028-02-15'],
  ...['2028-02', '2028/2', '202802', '02/2028', '2.2028', '02/28', '02 2028', '٠٢/٢٠٢٨'].map(
    (typed) => [typed, '2028-02-29'],
  ),
  ...[
    'Feb 2028',
    'FEB-28',
    'february, 2028',
    'FEB2028',
    '2028 FEB',
    'EXP: 02/2028',
    'Best before end Feb 2028',
  ].map((typed) => [typed, '2028-02-29']),
  ['12/2027', '2027-12-31'],
])('%s is best before %s', (typed, day) => {
  expect(readExpiry(typed)).toBe(day);
});

test.each(['13/2028', '2028', '31 Apr 2028', '28-Mar', 'soon', '00/28'])(
  '%s is no date',
  (typed) => {
    expect(() => readExpiry(typed)).toThrow('is not a date');
  },
);

test('a date that could have the day or the month first is refused, unless its sheet has shown which', () => {
  expect(() => readExpiry('03/04/2028')).toThrow('could be 3 Apr 2028 or 4 Mar 2028');
  expect(readExpiry('03/04/2028', 'day')).toBe('2028-04-03');
  expect(readExpiry('03/04/2028', 'month')).toBe('2028-03-04');
});

test.each([
  [0, [10, 20]],
  [0.5, [5, 10]],
  [1, [0, 0]],
  [2, [0, 0]],
])('at %s a day, batches of 10 for 10 days and of 20 for 30 days leave %j', (rate, left) => {
  const batches = [
    { quantity: 10, sellUntil: '2027-03-10' },
    { quantity: 20, sellUntil: '2027-03-30' },
  ];
  expect(unsoldUnits(batches, rate, '2027-03-01')).toEqual(left);
});
