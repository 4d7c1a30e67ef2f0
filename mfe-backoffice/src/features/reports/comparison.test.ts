import { compared } from './comparison';

test.each([
  [150, 100, 'Up 50% from 100'],
  [0, 100, 'Down 100% from 100'],
  [1001, 1000, 'Up from 1000'],
  [5, 0, 'Up from 0'],
  [5, -5, 'Up from -5'],
  [0, 0, 'The same as before'],
])('%d beside %d reads "%s"', (now, before, words) => {
  expect(compared(now, before, String)).toBe(words);
});
