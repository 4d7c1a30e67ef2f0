import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFolderStore } from './folder-store';

let root, store;
beforeEach(async () => {
  root = await mkdtemp(join(tmpdir(), 'afiya-files-'));
  store = createFolderStore(join(root, 'files'));
});
afterEach(() => rm(root, { recursive: true }));

test('puts, lists by prefix, gets and deletes', async () => {
  expect(await store.list('')).toEqual([]);
  for (const key of ['a/2.txt', 'a/1/deep.txt', 'ab.txt']) await store.put(key, key);
  expect(await store.list('a/')).toEqual(['a/1/deep.txt', 'a/2.txt']);
  expect(String(await store.get('ab.txt'))).toBe('ab.txt');
  await store.delete('ab.txt');
  expect([await store.get('ab.txt'), await store.get('a')]).toEqual([null, null]);
});

test('writers that race leave one whole file', async () => {
  await Promise.all(['a', 'b', 'c'].map((letter) => store.put('one', letter.repeat(1e6))));
  expect(new Set(await store.get('one')).size).toBe(1);
  expect(await store.list('')).toEqual(['one']);
});

test.each(['../outside', '/root', 'a//b', 'a\\b', '.draft', ''])(
  '"%s" is not a key',
  async (key) => {
    await expect(store.put(key, 'x')).rejects.toThrow('Not a valid file key');
    expect(await store.get(key)).toBeNull();
  },
);
