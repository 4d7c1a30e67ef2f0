import { createKeptAnswers } from './kept-answers';

const answer = { status: 200, body: {} };

test('an answer is kept for its s-maxage from when it was asked for, and no other is kept', () => {
  let time = 0;
  const kept = createKeptAnswers(() => time);
  const keep = kept.expect('/menu');
  time = 999;
  keep(answer, 'max-age=0, s-maxage=1');
  kept.expect('/cart')(answer, 'private, no-store');
  kept.expect('/broken')({ ...answer, status: 503 }, 's-maxage=1');
  expect(['/menu', '/cart', '/broken'].map(kept.get)).toEqual([answer, undefined, undefined]);
  time = 1000;
  expect(kept.get('/menu')).toBeUndefined();
});

test('a change forgets what is kept, and what was on its way', () => {
  const kept = createKeptAnswers(() => 0);
  kept.expect('/menu')(answer, 's-maxage=1');
  const late = kept.expect('/settings');
  kept.forget();
  late(answer, 's-maxage=1');
  expect(['/menu', '/settings'].map(kept.get)).toEqual([undefined, undefined]);
});
