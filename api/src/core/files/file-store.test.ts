import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyBucket, testBucketUrl } from '../../testing/test-bucket';
import { readConfig } from '../config/config';
import { openFileStore } from '../storage';

let root;
beforeEach(async () => void (root = await mkdtemp(join(tmpdir(), 'afiya-files-'))));
afterEach(() => rm(root, { recursive: true }));

const open = (variables) => openFileStore(readConfig({ AFIYA_DATA: root, ...variables }));

describe.each(testBucketUrl ? ['folder', 'bucket'] : ['folder'])('a %s', (kind) => {
  let store;
  beforeEach(async () => {
    store = await open(kind === 'bucket' && emptyBucket(testBucketUrl));
  });

  test('puts, lists by prefix, gets and deletes', async () => {
    expect(await store.list('')).toEqual([]);
    for (const key of ['a/2.txt', 'a/1/@d+e~p.txt', 'ab.txt']) await store.put(key, key);
    expect(await store.list('a/')).toEqual(['a/1/@d+e~p.txt', 'a/2.txt']);
    expect(String(await store.get('a/1/@d+e~p.txt'))).toBe('a/1/@d+e~p.txt');
    await store.delete('ab.txt');
    await store.delete('never-there.txt');
    expect([await store.get('ab.txt'), await store.get('a')]).toEqual([null, null]);
  });

  test('keeps every byte, and an empty file', async () => {
    const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
    await store.put('all', bytes);
    await store.put('none', '');
    expect([await store.get('all'), await store.get('none')]).toEqual([bytes, Buffer.alloc(0)]);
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
});

test.each([
  [{ AFIYA_S3_ENDPOINT: 'http://127.0.0.1:1' }, 'AFIYA_S3_BUCKET: Required'],
  [{ AFIYA_S3_BUCKET: 'shop', AFIYA_S3_ACCESS_KEY_ID: 'id' }, 'Set both, or neither'],
])('half a bucket is refused: %j', (variables, message) => {
  expect(() => readConfig(variables)).toThrow(message);
});

if (testBucketUrl) {
  test('a bucket lists past the 1,000 keys of one page', async () => {
    const store = await open(emptyBucket(testBucketUrl));
    const keys = Array.from({ length: 1005 }, (_, n) => `many/${1000 + n}`);
    await Promise.all(keys.map((key) => store.put(key, '')));
    expect(await store.list('many/')).toEqual(keys);
  });

  test('a wrong secret stops the start, and is not repeated', async () => {
    const wrong = { ...emptyBucket(testBucketUrl), AFIYA_S3_SECRET_ACCESS_KEY: 'hush' };
    const { message } = await open(wrong).catch((error) => error);
    expect(message).toMatch(/^The bucket \S+ cannot be read \(SignatureDoesNotMatch/);
    expect(message).not.toContain('hush');
  });
}
