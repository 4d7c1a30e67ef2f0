import { buildOf, openReleaseDriver, RELEASES } from '../testing/release-driver';

// Its first line is line 12, column 5 of the source.
const MAP = JSON.stringify({
  version: 3,
  sources: ['./src/page.tsx'],
  names: [],
  mappings: 'AAWI',
});

let driver;
beforeAll(async () => void (driver = await openReleaseDriver()));
afterAll(() => driver.close());
beforeEach(() => driver.shop.advance(1));

const send = (what: string, body: object, address = '203.0.113.1') =>
  driver.shop.request('POST', `/internal/releases/${what}`, {
    body,
    headers: { 'x-forwarded-for': address },
  });
const read = async (path: string) => (await driver.shop.operator('GET', RELEASES + path)).body.data;
const frame = (remote: string, release: string, place = '1.js:1:1') =>
  `https://shop.example/releases/${remote}/${release}/web/${place}`;

async function withMaps(remote: string, maps: Record<string, string>): Promise<string> {
  const { release } = (await driver.upload({ ...buildOf(remote), ...maps })).body;
  await driver.act(`/${remote}/${release}/promote`);
  return release;
}

describe('errors', () => {
  test("are grouped across browsers under the stack's release, with nothing personal", async () => {
    const release = await withMaps('points', { 'web/1.js.map': MAP, 'web/entry.js.map': MAP });
    const page = await driver.release('shelf', { path: '/product/:slug' });
    const [own, caller] = [frame('points', release), frame('shelf', page)];
    const inline = 'https://shop.example/product/insulin?token=secret:1:9';
    const entry = frame('points', release, 'entry.js:2:1');
    const report = { release: page, route: '/product/:slug' };

    await send('errors', {
      ...report,
      message: 'No 3 points for a@example.com',
      stack: `Error: a@example.com\n    at n (${own})\n    at ${caller}\n    at ${inline}\n    at ${entry}`,
    });
    await send('errors', {
      ...report,
      message: 'No 41 points for b@example.com',
      stack: `n@${own}`,
    });

    expect(await read('/shelf/errors')).toEqual([]);
    expect(await read('/points/errors')).toMatchObject([
      {
        release,
        message: 'No 3 points for [email]',
        stack: `at src/page.tsx:12:5\nat web/1.js:1:1 (shelf ${page})\nat src/page.tsx:12:5`,
        route: '/product/:slug',
        count: 2,
      },
    ]);
  });

  test('keep no route or file that no release has, and survive a map that is not one', async () => {
    const release = await withMaps('mangled', { 'web/1.js.map': 'Not JSON' });
    const stack = [frame('mangled', release, 'layla.js:1:1'), frame('mangled', release)].join('\n');
    await send('errors', { message: 'Broken', stack, route: '/account/layla' });
    expect(await read('/mangled/errors')).toMatchObject([{ stack: 'at web/1.js:1:1', route: '' }]);

    const stranger = await send('errors', {
      message: 'x',
      stack: frame('mangled', '0'.repeat(16)),
    });
    expect(stranger.body).toEqual({ data: null });
    expect((await send('errors', { release, stack: 'x'.repeat(4001) })).status).toBe(422);
  });

  test('are bounded in rate, in groups and in age', async () => {
    const release = await driver.release('noisy');
    const report = (message: string, address?: string) =>
      send('errors', { release, message }, address);
    await report('Common');
    await report('Common');
    for (let at = 0; at < 118; at += 1) await report(`Error #${at}`);
    expect((await report('Too many')).body.data).toBeNull();
    expect((await report('Elsewhere', '198.51.100.7')).body.data).toEqual({
      remote: 'noisy',
      release,
    });

    const messages = (await read('/noisy/errors')).map(({ message }) => message);
    expect([messages.length, messages[0]]).toEqual([100, 'Common']);
    expect(messages).toContain('Elsewhere');

    driver.shop.advance(30 * 24 * 60 + 1);
    await report('Common');
    await driver.shop.jobs.sweepNow('forget-browser-errors');
    expect(await read('/noisy/errors')).toMatchObject([{ message: 'Common', count: 3 }]);
  });
});

test('a map is read, and is never served or counted', async () => {
  const release = await withMaps('stock', { 'web/1.js.map': MAP });
  await send('errors', { message: 'Broken', stack: frame('stock', release) });
  expect(await read('/stock/errors')).toMatchObject([{ stack: 'at src/page.tsx:12:5' }]);

  await driver.shop.files.put(`releases/stock/${release}/web/older.js.map.br`, MAP);
  for (const path of [
    'web/1.js.map',
    'maps/1.js.map',
    'web/..%2Fmaps%2F1.js.map',
    'web/older.js.map.br',
  ]) {
    const answer = await driver.shop.request('GET', `/releases/stock/${release}/${path}`, {
      headers: { 'accept-encoding': 'identity' },
    });
    expect([path, answer.status]).toEqual([path, 404]);
  }
  const { remotes } = (await driver.shop.request('GET', '/internal/releases/registry')).body;
  const { sizes } = remotes.find(({ remote }) => remote === 'stock').live.description;
  expect(Object.keys(sizes).sort()).toEqual(['web/1.js', 'web/entry.js']);
});

test('vitals are the 75th percentile of each serving release, over 28 days', async () => {
  const live = await driver.release('timed');
  const canary = await driver.release('timed', { code: 'slow()' }, 10);
  const unused = await driver.publish('timed', { code: 'unused()' });
  for (const [lcp, cls] of [
    [9000, 0],
    [800, 0.3],
    [2412, 0.1],
    [1200, 0],
  ])
    await send('vitals', { releases: [live, unused], lcp, cls });
  await read('/vitals');
  await send('vitals', { releases: [canary, canary], inp: 1e9 });
  expect((await send('vitals', { releases: [live], lcp: -1 })).status).toBe(422);

  const listed = await read('/vitals?remote=timed');
  expect(listed).toHaveLength(2);
  expect(listed.find(({ release }) => release === live)).toMatchObject({
    lcp: { p75: 2500, samples: 4 },
    cls: { p75: 0.1, samples: 4 },
    inp: null,
  });
  expect(listed.find(({ release }) => release === canary).inp).toEqual({ p75: 60_000, samples: 1 });

  driver.shop.advance(28 * 24 * 60);
  await driver.shop.jobs.sweepNow('forget-web-vitals');
  driver.shop.advance(-28 * 24 * 60);
  expect(await read('/vitals?remote=timed')).toEqual([]);
});
