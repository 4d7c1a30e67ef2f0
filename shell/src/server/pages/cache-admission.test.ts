import { jest } from '@jest/globals';
import { createAdmission } from './cache-admission';

afterEach(() => void jest.useRealTimers());

test('thirty new addresses are kept at once, then one a second, and any that comes again', () => {
  jest.useFakeTimers();
  const admits = createAdmission();
  const crawl = Array.from({ length: 50 }, (_, page) => `/shop?page=${page}`);
  expect(crawl.filter(admits)).toEqual(crawl.slice(0, 30));
  expect([admits('/shop?page=49'), admits('/new')]).toEqual([true, false]);
  jest.advanceTimersByTime(1000);
  expect([admits('/newer'), admits('/newest')]).toEqual([true, false]);
});
