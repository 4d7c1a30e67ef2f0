import { DEFAULT_DELIVERY_RULES, WEEKDAYS } from '@afiya/contracts/cart-checkout/delivery-rules';
import fc from 'fast-check';
import { DAY, dubaiDay, later, MINUTE } from '../../../core/dubai-time';
import { english } from '../../../core/language/translator';
import { describePromise, isDeliveryDay, isExpressOpen, promiseFor } from './delivery-promise';

// A Saturday.
const inDubai = (time) => new Date(`2027-02-27T${time}+04:00`);

test.each([
  ['08:59:59', false],
  ['09:00:00', true],
  ['18:00:00', true],
  ['18:00:01', false],
])('express at %s in Dubai: %s', (time, open) => {
  expect(isExpressOpen(DEFAULT_DELIVERY_RULES, inDubai(time))).toBe(open);
});

test.each([
  ['standard', '01:00:00', 'Arrives Sun 28 Feb or Mon 1 Mar'],
  ['standard', '23:59:00', 'Arrives Sun 28 Feb or Mon 1 Mar'],
  ['express', '10:05:30', 'Arrives by 2:05 PM on Sat 27 Feb'],
  ['express', '18:20:00', 'Arrives by 1:00 PM on Sun 28 Feb'],
  ['pickup', '03:00:00', 'Ready by 12:00 PM on Sat 27 Feb'],
  ['pickup', '20:00:00', 'Ready by 10:00 PM on Sat 27 Feb'],
  ['pickup', '20:01:00', 'Ready by 12:00 PM on Sun 28 Feb'],
] as const)('%s at %s: %s', (method, time, promise) => {
  expect(
    describePromise(method, promiseFor(DEFAULT_DELIVERY_RULES, method, inDubai(time)), english),
  ).toBe(promise);
});

const store = { opens: '09:30', closes: '00:00', closed_on: [] };

test.each([
  [{ cutoff: '14:00' }, 'standard', '14:00:00', 'Arrives Sun 28 Feb or Mon 1 Mar'],
  [{ cutoff: '14:00' }, 'standard', '14:00:01', 'Arrives Mon 1 Mar or Tue 2 Mar'],
  [{ days_off: ['sat', 'sun'] }, 'standard', '10:00:00', 'Arrives Tue 2 Mar or Wed 3 Mar'],
  [
    { holidays: ['2027-03-01'] },
    'standard',
    '10:00:00',
    'Arrives between Sun 28 Feb and Tue 2 Mar',
  ],
  [{ days: { min: 3, max: 3 } }, 'standard', '10:00:00', 'Arrives Tue 2 Mar'],
  [
    { emirates: { Ajman: { days: { min: 3, max: 4 } } } },
    'standard',
    '10:00:00',
    'Arrives between Sun 28 Feb and Wed 3 Mar',
  ],
  [{ days_off: ['sat'] }, 'express', '10:00:00', 'Arrives by 1:00 PM on Sun 28 Feb'],
  [{ days_off: ['sat'] }, 'pickup', '10:00:00', 'Ready by 12:00 PM on Sat 27 Feb'],
  [{ holidays: ['2027-02-27'] }, 'pickup', '10:00:00', 'Ready by 12:00 PM on Sun 28 Feb'],
  [{ store }, 'pickup', '21:30:00', 'Ready by 11:30 PM on Sat 27 Feb'],
  [
    { store: { ...store, closed_on: ['sun'] } },
    'pickup',
    '22:01:00',
    'Ready by 11:30 AM on Mon 1 Mar',
  ],
])('with %j, %s at %s: %s', (changes, method, time, promise) => {
  const rules = { ...DEFAULT_DELIVERY_RULES, ...changes };
  expect(describePromise(method, promiseFor(rules, method, inDubai(time)), english)).toBe(promise);
});

test('a standard promise names working days that lie ahead, and ordering later never brings it nearer', () => {
  const moment = fc
    .integer({ min: 0, max: 20 * 24 * 60 })
    .map((minutes) => later(inDubai('00:00:00'), minutes * MINUTE));
  const changes = fc.record({
    days: fc
      .tuple(fc.integer({ min: 1, max: 5 }), fc.nat(4))
      .map(([min, more]) => ({ min, max: min + more })),
    cutoff: fc.constantFrom('', '09:15', '23:59'),
    days_off: fc.subarray([...WEEKDAYS], { maxLength: 6 }),
    holidays: fc.array(moment.map(dubaiDay)),
  });
  fc.assert(
    fc.property(changes, moment, fc.nat(3 * DAY), (changed, now, wait) => {
      const rules = { ...DEFAULT_DELIVERY_RULES, ...changed };
      const { promisedFrom, promisedBy } = promiseFor(rules, 'standard', now);
      expect(dubaiDay(promisedFrom) > dubaiDay(now) && promisedFrom <= promisedBy).toBe(true);
      expect([promisedFrom, promisedBy].every((day) => isDeliveryDay(rules, day))).toBe(true);
      expect(promiseFor(rules, 'standard', later(now, wait)).promisedBy >= promisedBy).toBe(true);
    }),
  );
});
