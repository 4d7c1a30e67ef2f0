import fc from 'fast-check';
import { formatDubaiDate, formatDubaiDateTime, formatDubaiDay } from './dubai-time';
import { formatAed } from './format-aed';

test.each([
  [0, 'AED 0.00'],
  [10.61, 'AED 10.61'],
  [1234.5, 'AED 1,234.50'],
  [1_000_000, 'AED 1,000,000.00'],
  [0.1 + 0.2, 'AED 0.30'],
  [-21, '−AED 21.00'],
  [-0.001, 'AED 0.00'],
])('%d dirhams read %s', (amount, text) => {
  expect(formatAed(amount)).toBe(text);
});

test('no fils is lost in formatting', () => {
  fc.assert(
    fc.property(fc.nat(2_000_000_000), (fils) => {
      expect(Number(formatAed(fils / 100).replace(/\D/g, ''))).toBe(fils);
    }),
  );
});

test.each([
  ['2026-11-10T19:59:00Z', '10 November 2026, 11:59 PM'],
  ['2026-11-10T20:00:00Z', '11 November 2026, 12:00 AM'],
  ['2026-12-31T08:05:00Z', '31 December 2026, 12:05 PM'],
])('%s is %s in Dubai', (instant, text) => {
  expect(formatDubaiDateTime(instant)).toBe(text);
});

test('a day without a time stays that day', () => {
  expect(formatDubaiDate('2027-02-28')).toBe('28 February 2027');
  expect(formatDubaiDay('2026-12-25')).toBe('Friday 25 December');
});
