import { outcomeOf, stepsTo, trackingNumberIn } from './courier-outcomes';

test.each([
  ['Delivered', 'delivered'],
  ['DELIVERED TO CONSIGNEE', 'delivered'],
  ['Not delivered', 'delivery_failed'],
  ['Delivery failed - no answer', 'delivery_failed'],
  ['RTO initiated', 'delivery_failed'],
  ['Return in transit', 'delivery_failed'],
  ['RTO Delivered', 'returned'],
  ['Returned to shipper', 'returned'],
  ['Delivered to origin', 'returned'],
  ['out_for_delivery', 'dispatched'],
  ['', 'dispatched'],
  ['Partly delivered', undefined],
  ['تم التوصيل', undefined],
])('%j means %s', (word, outcome) => {
  expect(outcomeOf(word)).toBe(outcome);
});

test.each([
  ['packed', 'returned', false, ['dispatched', 'delivery_failed', 'returned']],
  ['dispatched', 'dispatched', false, []],
  ['dispatched', 'delivered', true, ['dispatched', 'delivered']],
  ['delivery_failed', 'dispatched', false, []],
  ['delivery_failed', 'dispatched', true, ['dispatched']],
  ['delivery_failed', 'delivered', false, ['dispatched', 'delivered']],
  ['delivered', 'delivery_failed', false, []],
  ['delivered', 'returned', false, null],
  ['cancelled', 'delivered', false, null],
] as const)('from %s to %s, with a new number: %s', (from, outcome, isNew, steps) => {
  expect(stepsTo(from, outcome, isNew)).toEqual(steps);
});

test.each([
  ['4410023501.0', '4410023501'],
  ['4,410,023,501.00', '4410023501'],
  ['4.410.023.501', '4410023501'],
  ['176-12345675', '176-12345675'],
  ['12.345', '12.345'],
])('the tracking number %s is read as %s', (typed, number) => {
  expect(trackingNumberIn(typed)).toBe(number);
});
