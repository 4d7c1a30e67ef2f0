import { setImmediate as settled } from 'node:timers/promises';
import { createFirstRenders } from './first-renders';

function renders(maxWaiting?: number) {
  const afterFirst = createFirstRenders(maxWaiting);
  const begun = {};
  return {
    begun,
    ask: (name, key = '/shop') =>
      afterFirst(key, () => new Promise((resolve, reject) => (begun[name] = { resolve, reject }))),
    async names() {
      await settled();
      return Object.keys(begun);
    },
  };
}

test('requests wait for the first render of their own page, and then for nobody', async () => {
  const { begun, ask, names } = renders();
  const answers = [ask('first'), ask('second'), ask('elsewhere', '/about')];
  expect(await names()).toEqual(['first', 'elsewhere']);

  begun.first.resolve('one');
  void ask('later');
  expect(await names()).toEqual(['first', 'elsewhere', 'second', 'later']);
  begun.second.resolve('two');
  expect(await Promise.all(answers.slice(0, 2))).toEqual(['one', 'two']);
});

test('a first render that fails lets the others try for themselves', async () => {
  const { begun, ask, names } = renders();
  const [first] = [ask('first'), ask('second')];
  begun.first.reject(new Error('Busy'));
  await expect(first).rejects.toThrow('Busy');
  expect(await names()).toEqual(['first', 'second']);
});

test('only so many wait, and their room is free again afterwards', async () => {
  const { begun, ask, names } = renders(1);
  for (const name of 'abc') void ask(name);
  expect(await names()).toEqual(['a', 'c']);

  begun.a.resolve();
  await names();
  for (const name of 'de') void ask(name, '/about');
  expect(await names()).toEqual(['a', 'c', 'b', 'd']);
});
