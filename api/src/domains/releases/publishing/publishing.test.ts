import { createHash } from 'node:crypto';
import { jest } from '@jest/globals';
import { buildOf, openReleaseDriver, RELEASES } from '../testing/release-driver';

let driver;
beforeAll(async () => void (driver = await openReleaseDriver()));
afterAll(() => driver.close());

const listed = async (remote: string) => {
  const { body } = await driver.shop.operator('GET', RELEASES);
  return body.data.find((each) => each.remote === remote)?.releases.map((each) => each.release);
};
const hash = (content) => createHash('sha256').update(content).digest('base64');

test('a release is named by its content, and publishing it activates nothing', async () => {
  const [first, again] = await Promise.all([driver.publish('named'), driver.publish('named')]);
  const changed = await driver.publish('named', { code: 'other()' });

  expect(again).toBe(first);
  expect((await listed('named')).sort()).toEqual([first, changed].sort());
  expect(await driver.serving('named')).toEqual([undefined, undefined]);
});

test.each(['br', 'gzip'])(
  'the next release serves its own %s copy of each file, changed or not',
  async (encoding) => {
    const read = async (code: string, file: string) => {
      const build = { ...buildOf(`next-${encoding}`, { code }), 'web/a.css': 'a{}' };
      const { release } = (await driver.upload(build)).body;
      const path = `/releases/next-${encoding}/${release}/web/${file}`;
      const headers = { 'accept-encoding': encoding };
      return (await driver.shop.request('GET', path, { headers })).body;
    };
    expect(await read('first()', '1.js')).toBe('first()');
    expect(await read('second()', '1.js')).toBe('second()');
    expect(await read('third()', 'a.css')).toBe('a{}');
  },
);

test.each([
  ['br, gzip', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', undefined],
])('a browser that accepts %s gets %s, to keep for a year', async (accepted, encoding) => {
  const release = await driver.publish('served');
  const { headers, body } = await driver.shop.request(
    'GET',
    `/releases/served/${release}/web/1.js`,
    {
      headers: { 'accept-encoding': accepted },
    },
  );
  expect(body).toBe('page()');
  expect(headers['content-encoding']).toBe(encoding);
  expect(headers['cache-control']).toBe('public, max-age=31536000, immutable');
});

test.each([
  ['a.css', 'text/css; charset=utf-8', 'br'],
  ['a.svg', 'image/svg+xml', 'br'],
  ['a.JPG', 'image/jpeg', undefined],
  ['a.woff2', 'font/woff2', undefined],
  ['a.html', 'application/octet-stream', 'br'],
])('%s is served as %s', async (file, type, encoding) => {
  const { body } = await driver.upload({ ...buildOf('typed'), [`web/${file}`]: 'content' });
  const { headers, bytes } = await driver.shop.request(
    'GET',
    `/releases/typed/${body.release}/web/${file}`,
    {
      headers: { 'accept-encoding': 'br' },
    },
  );
  expect([headers['content-type'], headers['content-encoding'], `${bytes}`]).toEqual([
    type,
    encoding,
    'content',
  ]);
  expect(/sandbox/.test(headers['content-security-policy'])).toBe(file === 'a.svg');
});

test("hashes are taken from the files: the registry has the entry's, and the entry its chunks'", async () => {
  const release = await driver.release('hashed', { files: { 'web/entry.js': 'sha256-claimed' } });
  const entry = await driver.shop.request('GET', `/releases/hashed/${release}/web/entry.js`);
  const { remotes } = (await driver.shop.request('GET', '/internal/releases/registry')).body;

  expect(entry.body).toBe(`self.afiya_hashed__hashes={"1":"${hash('page()')}"};\nentry()`);
  expect(remotes[0].live.description.files['web/entry.js']).toBe(`sha256-${hash(entry.bytes)}`);
});

test.each(['web/2.js', 'server/container.cjs', 'web/..%2Fserver%2Fcontainer.cjs'])(
  '%s is a 404',
  async (path) => {
    const release = await driver.publish('served');
    const { status, body } = await driver.shop.request(
      'GET',
      `/releases/served/${release}/${path}`,
    );
    expect([status, body.message]).toEqual([404, expect.stringMatching(/^No such/)]);
  },
);

test.each([
  [{ 'web/entry.js': undefined }, "This is not a remote's build: it has no web/entry.js"],
  [{ 'release.json': '{' }, 'release.json is not valid'],
  [{ 'web/../../x.js': 'x' }, "web/../../x.js: A release's files are under web/ or server/"],
  [{ 'web/1.js.br': 'x' }, 'Publishing compresses the files itself'],
  [buildOf('bad', { format: 2 as any }), 'This shop reads release format 1 only'],
  [buildOf('bad', { path: 'no-slash' }), 'routes.0.path: A path starts with a slash'],
  [buildOf('shell'), '"shell" is not a name that a remote can take'],
])('a build with %j is refused', async (change, message) => {
  const files = Object.entries({ ...buildOf('bad'), ...change }).filter(([, text]) => text);
  const { status, body } = await driver.upload(Object.fromEntries(files));
  expect([status, body.message]).toEqual([422, expect.stringContaining(message)]);
  expect(await listed('bad')).toBeUndefined();
});

async function interrupt(remote: string) {
  const { put } = driver.shop.files;
  const writes: Promise<void>[] = [];
  const failing = jest
    .spyOn(driver.shop.files, 'put')
    .mockImplementation(async (key: any, content) => {
      if (key.endsWith('container.cjs')) throw new Error('The disk is full');
      writes.push(put(key, content));
    });
  await expect(driver.upload(buildOf(remote))).rejects.toThrow('The disk is full');
  await Promise.all(writes);
  failing.mockRestore();
  return (await driver.shop.files.list(`releases/${remote}/`))[0].split('/')[2];
}

test('an interrupted upload is no release, and publishing again finishes it', async () => {
  const release = await interrupt('cut');
  expect(await listed('cut')).toBeUndefined();
  expect((await driver.act(`/cut/${release}/promote`)).status).toBe(404);

  expect(await driver.release('cut')).toBe(release);
});

test('pruning keeps what is live, recent or needed for a rollback, and clears interrupted uploads', async () => {
  const next = (code: string, how = driver.publish, percent?: number) => {
    driver.shop.advance(1);
    return how('pruned', { code }, percent);
  };
  const spare = await next('spare');
  const kept = [await next('earlier', driver.release), await next('live', driver.release)];
  kept.push(await next('canary', driver.release, 10));
  const abandoned = await interrupt('abandoned');
  driver.shop.advance(8 * 24 * 60);
  kept.push(await next('recent'), await next('newest'));
  const prune = async (body) =>
    (await driver.act('/prune', body)).body.removed
      .filter(({ remote }) => ['pruned', 'abandoned'].includes(remote))
      .map(({ release }) => release);

  expect(await prune({ keep: 6, dry_run: true })).toEqual([abandoned]);
  expect((await prune({ keep: 1 })).sort()).toEqual([spare, abandoned].sort());

  expect(await listed('pruned')).toEqual(kept.reverse());
  expect(await driver.shop.files.list(`releases/pruned/${spare}/`)).toEqual([]);
  expect(await driver.shop.files.list('releases/abandoned/')).toEqual([]);
});

test('a deploy token reaches its own remote only, and nothing once it is revoked', async () => {
  const tokens = '/api/operator/deploy-tokens';
  const { token } = (await driver.shop.operator('POST', tokens, { name: 'ci', remote: 'mine' }))
    .body;
  const theirs = await driver.release('theirs');

  const { release } = (await driver.upload(buildOf('mine'), token)).body;
  expect((await driver.act(`/mine/${release}/promote`, {}, token)).status).toBe(200);
  for (const path of [
    `/${theirs}/promote`,
    `/${theirs}/check`,
    `/${theirs}/preview`,
    '/rollback',
  ]) {
    expect((await driver.act(`/theirs${path}`, {}, token)).body.code).toBe('wrong_remote');
  }
  expect((await driver.upload(buildOf('theirs', { code: 'x' }), token)).status).toBe(403);
  expect(
    (await driver.shop.request('POST', tokens, { token, body: { name: 'more' } })).status,
  ).toBe(403);
  const history = await driver.shop.operator('GET', `${RELEASES}/history?remote=mine`);
  expect(history.body.data.map(({ actor, action }) => `${actor} ${action}`)).toEqual([
    'token ci promoted',
    'token ci published',
  ]);

  await driver.shop.operator('DELETE', `${tokens}/ci`);
  expect((await driver.upload(buildOf('mine'), token)).status).toBe(401);
});
