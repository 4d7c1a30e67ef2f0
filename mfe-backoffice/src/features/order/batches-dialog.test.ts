import { suggest } from './batches-dialog';

test.each([
  [
    'keeps what can be sent',
    [
      [2, 3],
      [1, 3],
    ],
    [2, 1],
  ],
  [
    'moves units that cannot be sent to the first batches with room',
    [
      [3, 0],
      [0, 1],
      [0, 3],
    ],
    [0, 1, 2],
  ],
  [
    'changes nothing if there is too little room',
    [
      [3, 0],
      [0, 2],
    ],
    [3, 0],
  ],
])('the suggestion %s', (_, choices, expected) => {
  expect(suggest(choices.map(([quantity, most]) => ({ quantity, most })))).toEqual(expected);
});
