import { setImmediate as endOfTurn } from 'node:timers/promises';
import { gathered } from './gathered-reads';

test('each caller gets only their rows, from a query that began after they asked', async () => {
  const queries: string[][] = [];
  const read = gathered(
    async (keys: string[]) => {
      const query = queries.push(keys);
      await endOfTurn();
      return keys.filter((key) => key !== 'unknown').map((key) => ({ key, query }));
    },
    ({ key }) => key,
  );
  const early = ['a', 'b', 'a', 'unknown'].map(read);
  await endOfTurn();
  const answers = await Promise.all([...early, read('a')]);

  expect(queries).toEqual([['a', 'b', 'unknown'], ['a']]);
  expect(answers.map((rows) => rows.map(({ key, query }) => key + query).join())).toEqual([
    'a1',
    'b1',
    'a1',
    '',
    'a2',
  ]);
});
