import { describeLine } from '../../entities/batch/batch-labels';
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

test('adds up each batch, the first to expire first, and leaves out an order that is held', () => {
  const [soon, late] = [
    { id: 2, code: 'SOON', expires_on: '2027-05-31' },
    { id: 1, code: 'LATE', expires_on: '2028-01-31' },
  ];
  function from(batches, hold?) {
    const plain = order([[1, 'A', 3]]);
    return { ...plain, handling: { ...plain.handling, batches: [batches], hold } };
  }
  const [pick] = picksOf([
    from([{ ...late, quantity: 3 }]),
    from([
      { ...soon, quantity: 1 },
      { ...late, quantity: 1 },
    ]),
    from([{ ...soon, quantity: 3 }], { cause: 'recalled', message: '' }),
  ]);
  expect(
    describeLine(pick.batches, pick.units).map((text) => text.replace(/\p{Cf}/gu, '')),
  ).toEqual([
    '1 × SOON, best before 31\u00a0May\u00a02027',
    '4 × LATE, best before 31\u00a0Jan\u00a02028',
    '1 × undated',
  ]);
});
