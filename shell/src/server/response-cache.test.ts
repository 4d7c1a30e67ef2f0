import { jest } from '@jest/globals';
import { createResponseCache } from './response-cache';

const menu = { status: 200, body: {}, revision: 'r1', isCacheable: true };

test.each([
  ['the same revision', menu, 'GET', ['r1', 'r1'], 1],
  ['a later revision', menu, 'GET', ['r1', 'r2'], 2],
  ['no known revision', { ...menu, revision: undefined }, 'GET', [undefined, undefined], 2],
  ['an answer of another revision', menu, 'GET', ['r2', 'r2'], 2],
  ['an answer that may not be kept', { ...menu, isCacheable: false }, 'GET', ['r1', 'r1'], 2],
  ['a write', menu, 'POST', ['r1', 'r1'], 2],
])('two calls with %s', async (_, answer, method, revisions, asked) => {
  const api = jest.fn(async () => answer);
  const cached = createResponseCache();
  for (const revision of revisions)
    expect(await cached(api, revision)({ method, path: '/menu' })).toBe(answer);
  expect(api).toHaveBeenCalledTimes(asked);
});
