import { openEnum } from '@afiya/contracts/common/open-enum';
import { describeAnswer } from '@afiya/contracts/releases/describe-answer';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { apiBreaks } from '../checks/api-breaks';
import { installBundledReleases } from '../rollout/bundled-releases';
import { buildOf, openReleaseDriver, type ReleaseDriver } from '../testing/release-driver';
import { refuseBreakingUpgrade } from './refuse-upgrade';

const reading = (name: string, fields: z.core.$ZodShape) => ({
  endpoints: { [name]: describeAnswer({ response: z.object({ data: z.object(fields) }) }, 'read') },
});
const ORDER = 'GET /api/orders/:number';
const readsStatus = reading(ORDER, { status: openEnum(['placed']) });

let driver: ReleaseDriver;
beforeAll(async () => void (driver = await openReleaseDriver()));
afterAll(() => driver.close());

describe('a promotion', () => {
  test.each([
    [reading('GET /api/points', {}), 'It calls GET /api/points, which the API does not serve'],
    [reading('PUT /api/orders/:number', {}), 'which the API does not serve'],
    [reading(ORDER, { points: z.number() }), `${ORDER}: data.points is needed but is not sent`],
    [reading(ORDER, { promise: z.number() }), 'data.promise is read as number but may be string'],
    [reading(ORDER, { coupon_code: z.string() }), 'coupon_code is read as string but may be null'],
    [reading(ORDER, { subscription_id: z.number() }), 'is needed but may be left out'],
    [reading(ORDER, { status: z.enum(['placed']) }), 'data.status is read as "placed" but may be'],
    [reading(ORDER, { total: z.strictObject({}) }), 'data.total.amount is sent but is refused'],
    [{ endpoints: { [ORDER]: { anyOf: 7 } } }, 'is not JSON Schema'],
  ])('is refused, as is a canary: %#', async (options, reason) => {
    const release = await driver.publish('reader', options);
    for (const percent of [100, 10]) {
      const { status, body } = await driver.act(`/reader/${release}/promote`, { percent });
      expect([status, body.message]).toEqual([409, expect.stringContaining(reason)]);
    }
  });

  test.each([
    ['an open enum', readsStatus],
    ['an optional field that is not sent yet', reading(ORDER, { points: z.optional(z.number()) })],
    ["a team's own service", reading('GET /api/ext/loyalty/points', { points: z.number() })],
    ['no record', {}],
  ])('passes with %s', async (_, options) => {
    const release = await driver.publish('reader', options);
    expect((await driver.act(`/reader/${release}/check`)).body.problems).toEqual([]);
  });

  test('of a release that reads every answer as it is defined passes', () => {
    const { all } = driver.shop.routes;
    const endpoints = all.flatMap((route) =>
      'response' in route ? [[`${route.method} ${route.path}`, describeAnswer(route, 'read')]] : [],
    );
    expect(apiBreaks({ endpoints: Object.fromEntries(endpoints) }, all)).toEqual([]);
  });
});

describe('an upgrade to an API without the order endpoint', () => {
  async function bundle(files: Record<string, string>, name: string) {
    const folder = join(driver.shop.config.dataFolder, name);
    for (const [path, text] of Object.entries(files)) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    return [folder];
  }

  async function start(first: (core: any) => unknown, config: object) {
    const { shop } = driver;
    const [steps, notes]: [any[], string[]] = [[], []];
    await first({
      ...shop,
      config: { ...shop.config, ...config },
      routes: { all: shop.routes.all.filter(({ path }) => path !== '/api/orders/:reference') },
      jobs: { sweep: () => {} },
      onStart: (step) => steps.push(step),
    });
    for (const step of steps) await step({ note: (line) => notes.push(line) });
    return notes;
  }
  const upgrade = (config = {}) => start(refuseBreakingUpgrade, config);
  let bundledReleases: string[];

  test('does not count a release that it replaces, unless its own is held back', async () => {
    const older = buildOf('ours', { ...readsStatus, requires: { react: '^19.0.0' } });
    await start((core) => installBundledReleases(core, driver.shop.domains.settings), {
      bundledReleases: await bundle(older, 'older'),
    });
    await expect(upgrade()).rejects.toThrow(/ours \w+\n- It calls GET \/api\/orders/);

    bundledReleases = await bundle(buildOf('ours', { requires: { react: '^20.1.0' } }), 'newer');
    expect(await upgrade({ bundledReleases })).toEqual([]);

    await driver.release('theirs');
    const clashing = await bundle(buildOf('ours', { path: '/theirs' }), 'clashing');
    await expect(upgrade({ bundledReleases: clashing })).rejects.toThrow('ours');
  });

  test("stops for a team's live release or canary, until it is told to go on", async () => {
    const live = await driver.release('theirs', { requires: { react: '^19.0.0' } });
    const canary = await driver.release('theirs', readsStatus, 10);
    const list = [
      `theirs ${live}`,
      '- It needs react ^19.0.0, but the shell supplies 20.1.0',
      `theirs ${canary}`,
      `- It calls ${ORDER}, which the API does not serve`,
    ].join('\n');

    await expect(upgrade({ bundledReleases })).rejects.toThrow(`${list}\nNothing was changed`);
    expect(await upgrade({ bundledReleases, allowBrokenReleases: true })).toEqual([
      expect.stringContaining(list),
    ]);
    expect(await upgrade({ bundledReleases })).toEqual([]);
  });
});

test('shells are not sent the record', async () => {
  await driver.release('reader', readsStatus);
  const { bytes } = await driver.shop.request('GET', '/internal/releases/registry');
  expect(bytes.toString()).toMatch(/reader/);
  expect(bytes.toString()).not.toMatch(/api\/orders/);
});
