import { planPath } from './subscription-plan';
import { parsePlan } from './parse-plan';

test('a plan comes back from its address', () => {
  const items = [
    { product_variant_id: 12, quantity: 3 },
    { product_variant_id: 7, quantity: 999 },
  ];
  const plan = { items, interval_months: 6 as const };
  expect(parsePlan(new URLSearchParams(planPath(plan).split('?')[1]))).toEqual(plan);
});

test.each(['', 'items=x', 'items=0x1', 'items=1x0', 'items=1x1000', 'items=99999999999x1&every=5'])(
  '"%s" holds no lines',
  (query) => {
    expect(parsePlan(new URLSearchParams(query))).toEqual({ items: [], interval_months: 1 });
  },
);
