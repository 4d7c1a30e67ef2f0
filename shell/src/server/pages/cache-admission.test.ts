import { jest } from '@jest/globals';
import { createAdmission } from './cache-admission';

afterEach(() => void jest.useRealTimers());

test('ten new addresses a second are kept, and any that comes again', () => {
  jest.useFakeTimers();
  const admits = createAdmission();
  const crawl = Array.from({ length: 50 }, (_, page) => `/shop?page=${page}`);
  expect(crawl.filter(admits)).toEqual(crawl.slice(0, 10));
  expect([admits('/shop?page=49'), admits('/new')]).toEqual([true, false]);
  jest.advanceTimersByTime(1000);
  expect(admits('/newer')).toBe(true);
});
