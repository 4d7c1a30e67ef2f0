import { isClearlyWorse } from './canary-verdict';

test.each([
  ['every page fails', [5, 5], [100, 0], true],
  ['too few errors to tell', [4, 4], [100, 0], false],
  ['one page in ten fails', [100, 10], [1000, 1], true],
  ['a rare error', [5000, 10], [5000, 0], false],
  ['both fail alike, as when the API is ill', [100, 50], [900, 440], false],
  ['somewhat worse', [1000, 70], [1000, 50], false],
  ['three times worse', [1000, 150], [1000, 50], true],
  ['the live release has had no views', [20, 20], [0, 0], true],
])('%s', (_, [views, serverErrors], [liveViews, liveErrors], expected) => {
  const live = { views: liveViews, serverErrors: liveErrors };
  expect(isClearlyWorse({ views, serverErrors }, live)).toBe(expected);
});
