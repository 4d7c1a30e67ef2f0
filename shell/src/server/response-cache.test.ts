import { createResponseCache } from './response-cache';

const answer = { status: 200, body: {} };

test('an answer is cached for its s-maxage from when it was asked for, and no other is cached', () => {
  let time = 5000;
  const cache = createResponseCache({ now: () => time });
  const keep = cache.prepare('/menu');
  time = 5999;
  keep(answer, 'max-age=0, s-maxage=1');
  cache.prepare('/cart')(answer, 'private, no-store');
  cache.prepare('/broken')({ ...answer, status: 503 }, 's-maxage=1');
  expect(['/menu', '/cart', '/broken'].map(cache.get)).toEqual([answer, undefined, undefined]);
  time = 6001;
  expect(cache.get('/menu')).toBeUndefined();
});

test('a change clears what is cached, and what was on its way', () => {
  const cache = createResponseCache({ now: () => 1 });
  cache.prepare('/menu')(answer, 's-maxage=1');
  const late = cache.prepare('/settings');
  cache.clear();
  late(answer, 's-maxage=1');
  expect(['/menu', '/settings'].map(cache.get)).toEqual([undefined, undefined]);
});
