import fc from 'fast-check';
import { addDays, datesAfterFirst, nextDate, retryDate, startingOn } from './renewal-schedule';

test.each([
  ['2027-01-31', 1, ['2027-02-28', '2027-03-31', '2027-04-30']],
  ['2028-01-30', 1, ['2028-02-29', '2028-03-30', '2028-04-30']],
  ['2027-12-31', 2, ['2028-02-29', '2028-04-30', '2028-06-30']],
  ['2027-11-15', 3, ['2028-02-15', '2028-05-15', '2028-08-15']],
  ['2027-08-31', 6, ['2028-02-29', '2028-08-31', '2029-02-28']],
])('from %s, every %i months', (day, intervalMonths, dates) => {
  expect(datesAfterFirst({ ...startingOn(day), intervalMonths }, day)).toEqual(dates);
});

test.each([
  ['early', '2027-02-10', '2027-03-31'],
  ['on the day', '2027-02-28', '2027-03-31'],
  ['on the following date', '2027-03-31', '2027-04-30'],
  ['after an outage', '2027-05-02', '2027-05-31'],
])('the date after an order made %s', (_, today, next) => {
  expect(nextDate({ dueOn: '2027-02-28', dayOfMonth: 31, intervalMonths: 1 }, today)).toBe(next);
});

test.each([
  [1, '2027-03-01', '2027-03-02'],
  [2, '2027-03-02', '2027-03-04'],
  [3, '2027-03-04', '2027-03-06'],
  [4, '2027-03-06', null],
])('failure %i, on %s, is tried again on %s', (failures, today, next) => {
  expect(retryDate(failures, today)).toBe(next);
});

test('however late an order is, the next is ahead, on its day of the month or the last', () => {
  fc.assert(
    fc.property(
      fc.nat(1500),
      fc.constantFrom(1, 2, 3, 6),
      fc.nat(400),
      (offset, intervalMonths, late) => {
        const start = startingOn(addDays('2027-01-01', offset));
        const today = addDays(start.dueOn, late);
        const next = nextDate({ ...start, intervalMonths }, today);
        const day = Number(next.slice(8));
        expect(next > today).toBe(true);
        expect(
          day === start.dayOfMonth || (day < start.dayOfMonth && addDays(next, 1).endsWith('-01')),
        ).toBe(true);
      },
    ),
  );
});
