import { english } from '../../../core/language/translator';
import { describePromise, isExpressOpen, promisedBy } from './delivery-promise';

const inDubai = (time) => new Date(`2027-02-27T${time}+04:00`);

test.each([
  ['08:59:59', false],
  ['09:00:00', true],
  ['18:00:00', true],
  ['18:00:01', false],
])('express at %s in Dubai: %s', (time, open) => {
  expect(isExpressOpen(inDubai(time))).toBe(open);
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
  expect(describePromise(method, promisedBy(method, inDubai(time)), english)).toBe(promise);
});
