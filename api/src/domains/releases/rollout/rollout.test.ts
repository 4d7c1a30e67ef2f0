import { createHash } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buildOf, openReleaseDriver, RELEASES } from '../testing/release-driver';
import { installBundledReleases } from './bundled-releases';

let driver;
beforeAll(async () => void (driver = await openReleaseDriver()));
afterAll(() => driver.close());

const live = async (remote: string) => (await driver.serving(remote))[0];
const channel = (owner: string, properties: object) => ({
  [`${owner}:changed`]: {
    owner,
    schema: { type: 'object', properties, required: Object.keys(properties) },
  },
});
const id = { id: { type: 'number' } };
/** A script that does not compress below 32 bytes a line. */
const noise = (lines: number) =>
  JSON.stringify(
    Array.from({ length: lines }, (_, at) => createHash('sha256').update(`${at}`).digest('base64')),
  );

describe('promotion', () => {
  beforeAll(async () => {
    await driver.release('owner', { path: '/owned/:id', channels: channel('owner', id) });
    await driver.release('user', { channels: channel('owner', id) });
  });

  test.each([
    ['other', { path: '/owned/:slug' }, "Its route /owned/:slug clashes with owner's /owned/:id"],
    ['other', { code: 'page(' }, 'Its script web/1.js fails to load: Unexpected end of input'],
    ['other', { modules: {} }, 'Its module ./page is missing'],
    [
      'other',
      { modules: { './page': ['web/9.js'] } },
      'Its module ./page needs web/9.js, which is missing',
    ],
    [
      'other',
      { code: noise(2000) },
      /^Its page \/other is 6\d\.\d kB of brotli; the budget is 60\.0 kB$/,
    ],
    [
      'other',
      {
        code: noise(700),
        fills: [{ slot: 'header.cart', module: './page', order: 0 }],
        channels: { 'header.cart': { owner: 'shell', schema: { type: 'object' } } },
      },
      /^What it adds to every page is 2\d\.\d kB/,
    ],
    [
      'owner',
      { channels: channel('owner', {}) },
      "owner:changed, as owner sends it, breaks user's use of it: id is needed but is not sent",
    ],
    ['owner', { channels: {} }, 'It no longer offers owner:changed, which user uses'],
    [
      'user',
      { channels: channel('owner', { id: { type: 'string' } }) },
      'id is read as string but may be number',
    ],
    [
      'other',
      {
        channels: {
          session: { owner: 'shell', schema: { type: 'object', properties: id, required: ['id'] } },
        },
      },
      "session, as shell sends it, breaks other's use of it",
    ],
  ])('refusal %#: check and promote give the same reason', async (remote, options, reason) => {
    const before = await driver.serving(remote);
    const release = await driver.publish(remote, options);

    const { problems } = (await driver.act(`/${remote}/${release}/check`)).body;
    const { status, body } = await driver.act(`/${remote}/${release}/promote`);

    expect(problems).toEqual([expect.stringMatching(reason)]);
    expect([status, body.errors.release]).toEqual([409, problems]);
    expect(await driver.serving(remote)).toEqual(before);
  });

  test('a new field, and the use of a channel that its owner has yet to release, are fine', async () => {
    const grown = await driver.release('owner', {
      channels: channel('owner', { ...id, more: {} }),
    });
    const early = await driver.release('early', { channels: channel('later', id) });
    expect([await live('owner'), await live('early')]).toEqual([grown, early]);
  });

  test("a shell's objection stops a promotion and a preview", async () => {
    const release = await driver.publish('objected');
    driver.shell.problems = ['It needs react ^20.0.0'];
    const answers = [
      await driver.act(`/objected/${release}/promote`),
      await driver.act(`/objected/${release}/preview`),
    ];
    driver.shell.problems = [];
    for (const { body } of answers) expect(body.message).toContain('- It needs react ^20.0.0');
  });

  test('teams that promote at once all succeed, except that of those who clash exactly one does', async () => {
    const teams = ['aa', 'bb', 'cc', 'dd', 'ee', 'ff'];
    const published = [];
    for (const [at, team] of teams.entries()) {
      published.push(
        `/${team}/${await driver.publish(team, at < 4 ? { path: '/wanted' } : {})}/promote`,
      );
    }
    const statuses = (await Promise.all(published.map((path) => driver.act(path)))).map(
      ({ status }) => status,
    );

    expect(statuses.slice(0, 4).sort()).toEqual([200, 409, 409, 409]);
    expect(statuses.slice(4)).toEqual([200, 200]);
    const areLive = await Promise.all(teams.map(async (team) => Boolean(await live(team))));
    expect(areLive).toEqual(statuses.map((status) => status === 200));
  });
});

describe('rollback', () => {
  test('it withdraws the canary, then steps back through what was live, to before the first release', async () => {
    const first = await driver.release('steps', { code: '1' });
    const second = await driver.release('steps', { code: '2' });
    await driver.release('steps', { code: '2' });
    const third = await driver.release('steps', { code: '3' }, 10);
    expect(await driver.serving('steps')).toEqual([second, third]);

    for (const expected of [second, first, undefined]) {
      await driver.act('/steps/rollback');
      expect(await driver.serving('steps')).toEqual([expected, undefined]);
    }
    expect((await driver.act('/steps/rollback')).body.code).toBe('no_earlier_release');
  });

  test('it is refused, unless forced, when another remote has since taken the route', async () => {
    const first = await driver.release('mover', { path: '/moved' });
    await driver.release('mover', { path: '/elsewhere' });
    await driver.release('taker', { path: '/moved' });

    expect((await driver.act('/mover/rollback')).body.message).toContain(
      "clashes with taker's /moved",
    );
    expect((await driver.act('/mover/rollback', { force: true })).body.live).toBe(first);
  });
});

test('a canary is withdrawn by itself, judged only on what happened since it began', async () => {
  const count = (release: string, views: number, server_errors: number, browser_errors = 0) =>
    driver.shop.request('POST', '/internal/releases/counts', {
      body: { counts: [{ remote: 'tried', release, views, server_errors, browser_errors }] },
    });
  const stable = await driver.release('tried', { code: '1' });
  await count(stable, 100, 100);
  const canary = await driver.release('tried', { code: '2' }, 10);

  await count(stable, 100, 0);
  await count(canary, 10, 1, 500);
  expect(await driver.serving('tried')).toEqual([stable, canary]);
  await count(canary, 10, 9);
  expect(await driver.serving('tried')).toEqual([stable, undefined]);
  expect((await driver.shop.operator('GET', `${RELEASES}/history`)).body.data[0]).toMatchObject({
    actor: 'canary guard',
    action: 'withdrawn',
    detail: '10 errors in 20 views, against 0 in 100',
  });

  await driver.release('tried', { code: '2' }, 10);
  await count(canary, 10, 1);
  expect(await driver.serving('tried')).toEqual([stable, canary]);
});

test('one hang withdraws a canary and its previews, but never a live release', async () => {
  const internal = async (path: string, body: object) =>
    (await driver.shop.request('POST', `/internal/releases/${path}`, { body })).body;
  const hang = (release: string) =>
    internal('hang', { remote: 'hung', release, detail: 'It spun' });
  const preview = async (release: string) => {
    const { url } = (await driver.act(`/hung/${release}/preview`)).body;
    const token = new URL(url).searchParams.get('token');
    return async () => (await internal('preview', { token })).withdrawn;
  };
  const stable = await driver.release('hung', { code: '1' });
  const canary = await driver.release('hung', { code: '2' }, 10);
  const [ofStable, ofCanary] = [await preview(stable), await preview(canary)];

  await hang(stable);
  expect(await driver.serving('hung')).toEqual([stable, canary]);
  await hang(canary);
  expect(await driver.serving('hung')).toEqual([stable, undefined]);
  expect([await ofStable(), await ofCanary()]).toEqual([undefined, 'It spun']);
  expect(await (await preview(canary))()).toBeUndefined();
});

test('a canary that another replaces is in the history as withdrawn', async () => {
  await driver.release('swapped', { code: '1' });
  const first = await driver.release('swapped', { code: '2' }, 10);
  const second = await driver.release('swapped', { code: '3' }, 10);
  const { data } = (await driver.shop.operator('GET', `${RELEASES}/history?remote=swapped`)).body;
  expect(data[1]).toMatchObject({
    action: 'withdrawn',
    release: first,
    detail: `replaced by ${second}`,
  });
});

test('a preview token stands for one release, until it expires', async () => {
  const [release, other] = [
    await driver.publish('seen'),
    await driver.publish('seen', { code: '2' }),
  ];
  const { url } = (await driver.act(`/seen/${release}/preview`, { minutes: 5 })).body;
  const token = new URL(url).searchParams.get('token')!;
  const lookUp = (text: string) =>
    driver.shop.request('POST', '/internal/releases/preview', { body: { token: text } });

  expect((await lookUp(token)).body.release).toBe(release);
  expect((await lookUp(token.replace(release, other))).status).toBe(403);
  driver.shop.advance(5);
  expect((await lookUp(token)).status).toBe(403);
});

describe('starting an installation', () => {
  /** Runs the start-up step with these builds as the bundled ones, and returns what it prints. */
  async function startWith(...builds: Record<string, string>[]) {
    const folders = builds.map((_, at) => join(driver.shop.config.dataFolder, 'bundled', `${at}`));
    for (const [at, build] of builds.entries()) {
      for (const [path, text] of Object.entries(build)) {
        await mkdir(dirname(join(folders[at], path)), { recursive: true });
        await writeFile(join(folders[at], path), text);
      }
    }
    const notes: string[] = [];
    let step;
    const config = { ...driver.shop.config, bundledReleases: folders };
    installBundledReleases(
      { ...driver.shop, config, onStart: (given) => (step = given) },
      driver.shop.domains.settings,
    );
    await driver.shop.changes.settling(() => step({ note: (line) => notes.push(line) }));
    return notes;
  }
  const version = (remote: string, code: string) => driver.publish(remote, { code });

  test("it promotes its releases over earlier bundled ones, and never over a team's", async () => {
    await startWith(buildOf('ours', { code: '1' }), buildOf('taken', { code: '1' }));
    expect((await driver.act('/ours/rollback')).body.code).toBe('no_earlier_release');
    const teams = await driver.release('taken', { code: 'byATeam()' });

    const notes = await startWith(buildOf('ours', { code: '2' }), buildOf('taken', { code: '2' }));

    expect([await live('ours'), await live('taken')]).toEqual([await version('ours', '2'), teams]);
    expect(notes).toEqual([
      expect.stringContaining(`afiya release promote taken ${await version('taken', '2')}`),
    ]);
  });

  test('a restart does not undo a rollback, and the next upgrade still applies', async () => {
    await driver.act('/ours/rollback');
    await startWith(buildOf('ours', { code: '2' }));
    expect(await live('ours')).toBe(await version('ours', '1'));
    await startWith(buildOf('ours', { code: '3' }));
    expect(await live('ours')).toBe(await version('ours', '3'));
  });

  test("it puts back its own lost files, and names a team's, which publishing repairs", async () => {
    const { files } = driver.shop;
    const lost = [
      ...(await files.list('releases/ours/')),
      ...(await files.list('releases/taken/')),
    ];
    for (const key of lost) await files.delete(key);
    const entryOf = async (remote) =>
      (await driver.shop.request('GET', `/releases/${remote}/${await live(remote)}/web/entry.js`))
        .status;

    const notes = await startWith(buildOf('ours', { code: '3' }));
    expect([await entryOf('ours'), await entryOf('taken')]).toEqual([200, 404]);
    expect(notes).toEqual([expect.stringContaining(`lost taken's release ${await live('taken')}`)]);

    await version('taken', 'byATeam()');
    expect(await entryOf('taken')).toBe(200);
  });

  test('files that are lost while it runs are put back by the next sweep', async () => {
    await startWith(buildOf('ours', { code: '3' }));
    const { files, jobs } = driver.shop;
    const folder = `releases/ours/${await live('ours')}/`;
    const keys = await files.list(folder);
    for (const key of keys) await files.delete(key);
    await jobs.sweepNow('repair-releases');
    expect(await files.list(folder)).toEqual(keys);
  });

  test("an upgrade that clashes with a team's remote is held back, and says why", async () => {
    const notes = await startWith(buildOf('ours', { code: '4', path: '/taken' }));
    expect(await live('ours')).toBe(await version('ours', '3'));
    expect(notes).toEqual([expect.stringContaining("clashes with taken's /taken")]);
  });
});
