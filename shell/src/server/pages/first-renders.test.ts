import { setImmediate as settled } from 'node:timers/promises';
import { createFirstRenders } from './first-renders';

function renders(maxWaiting?: number) {
  const firsts = createFirstRenders(maxWaiting);
  return {
    begin(key) {
      let ends;
      const render = new Promise((resolve, reject) => (ends = { resolve, reject }));
      return { result: firsts.note(key, render), ...ends };
    },
    waits: (key) => Promise.race([firsts.ended(key).then(() => false), settled(true)]),
  };
}

test('a request waits for the first render of its own page, and for no later one', async () => {
  const { begin, waits } = renders();
  const [first] = [begin('/shop'), begin('/shop')];
  expect([await waits('/shop'), await waits('/about')]).toEqual([true, false]);

  first.resolve('markup');
  begin('/shop');
  expect([await first.result, await waits('/shop')]).toEqual(['markup', false]);
});

test('a first render that fails lets the others try for themselves', async () => {
  const { begin, waits } = renders();
  const first = begin('/shop');
  first.reject(new Error('Away'));
  await expect(first.result).rejects.toThrow('Away');
  expect(await waits('/shop')).toBe(false);
});

test('only so many wait, and their room is free again afterwards', async () => {
  const { begin, waits } = renders(1);
  const [shop] = [begin('/shop'), begin('/about')];
  expect([await waits('/shop'), await waits('/about')]).toEqual([true, false]);

  shop.resolve();
  await settled();
  expect(await waits('/about')).toBe(true);
});
