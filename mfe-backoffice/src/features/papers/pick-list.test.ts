import { sampleOrder } from '../../testing/sample-order';
import { picksOf } from './pick-list';

function order(lines: [id: number, sku: string, held: number][], changes = {}) {
  const [item] = sampleOrder().items;
  return sampleOrder(
    {
      items: lines.map(([id, sku]) => ({ ...item, variant: { ...item.variant, id, sku } })),
      ...changes,
    },
    {
      units: lines.map(([, , held]) => ({
        held,
        sent: 0,
        restocked: 0,
        written_off: 0,
        restockable: 0,
      })),
    },
  );
}

test('adds up what is still held, by SKU, and leaves out an order that must not go', () => {
  const picks = picksOf([
    order([
      [1, 'A-10', 2],
      [2, 'A-9', 1],
    ]),
    order([
      [1, 'A-10', 3],
      [3, 'B-1', 0],
    ]),
    order([[1, 'A-10', 7]], { status: 'pending_payment' }),
  ]);
  expect(picks.map(({ sku, units, orders }) => [sku, units, orders])).toEqual([
    ['A-9', 1, 1],
    ['A-10', 5, 2],
  ]);
});
