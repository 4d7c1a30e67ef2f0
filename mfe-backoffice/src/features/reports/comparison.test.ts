import { averageFigure, compared } from './comparison';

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

test('a period without orders has no average to compare', () => {
  expect(averageFigure(undefined, 150)).toMatchObject({
    value: 'None',
    note: expect.stringMatching(/^Before, AED\s150\.00$/),
  });
  expect(averageFigure(150, undefined).note).toBe('None before');
  expect(averageFigure(150, 100).note).toMatch(/^Up 50% from/);
});
