import { timelineSteps } from './timeline-steps';

test.each([
  [['placed'], 'standard', 'Placed, (Packed), (On its way), (Delivered)'],
  [
    ['pending_payment'],
    'pickup',
    'Awaiting payment, (Placed), (Packed), (Ready for pickup), (Collected)',
  ],
  [
    ['placed', 'packed'],
    undefined,
    'Placed, Packed, (On its way, or ready for pickup), (Delivered)',
  ],
  [
    ['placed', 'packed', 'ready_for_pickup'],
    undefined,
    'Placed, Packed, Ready for pickup, (Collected)',
  ],
  [['placed', 'cancelled'], 'express', 'Placed, Cancelled'],
  [['dispatched', 'delivery_failed'], 'standard', 'On its way, Not delivered, (Delivered)'],
  [['delivery_failed', 'returned'], 'standard', 'Not delivered, Returned to the shop'],
  [['placed', 'unknown'], 'standard', 'Placed, In progress, (Delivered)'],
])('%j by %s', (statuses, method, expected) => {
  const timeline = statuses.map((status) => ({ status, at: '2027-03-01T06:00:00Z' }));
  const steps = timelineSteps(
    { reference_number: 'AF', status: statuses.at(-1), timeline },
    method,
  );
  expect(steps.map(({ label, at }) => (at ? label : `(${label})`)).join(', ')).toBe(expected);
});
