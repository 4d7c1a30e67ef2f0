import { expect, test } from '../fixtures/composition-test';
import {
  appending,
  describing,
  editedBuild,
  publish,
  SERVER_THROWS_ON_RENDER,
  serving,
} from '../fixtures/releases';

test('promotion is refused with the reason, and the shop goes on', async ({ shop, scratch }) => {
  const needing = (name: string, range: string) =>
    describing((release) => (release.requires[name] = range));
  const onLoad = (code: string) => appending('server/container.cjs', code);
  const live = await serving(shop, 'account');

  for (const [edit, reason] of [
    [needing('react', '^20.0.0'), /It needs react \^20\.0\.0, but the shell supplies 19\./],
    [needing('@afiya/platform', '^2.0.0'), /It needs @afiya\/platform \^2\.0\.0/],
    [
      needing('@module-federation/runtime-core', '^3.0.0'),
      /It needs @module-federation\/runtime-core \^3/,
    ],
    [
      describing((release) => (release.routes[0].path = '/shop/:slug')),
      /clashes with catalog's \/shop\/:tag/,
    ],
    [
      describing((release) => (release.routes[0].module = './pages/gone')),
      /module \.\/pages\/gone is missing/,
    ],
    [onLoad('throw new Error("No luck")'), /Its container fails to load: No luck/],
    [
      onLoad('for (const all = []; ; ) all.push(new Array(1e6).fill(1));'),
      /fails to load: Its start-up code (took|ran for) more than/,
    ],
    [SERVER_THROWS_ON_RENDER, /It fails to render \/: Broken on purpose/],
  ] as const) {
    const release = await publish(shop, editedBuild('account', scratch, edit));
    const promotion = await shop.afiya('release', 'promote', 'account', release);
    expect(promotion).toMatchObject({ code: 1, stderr: expect.stringMatching(reason) });
  }

  const unfit = await publish(shop, editedBuild('account', scratch, needing('react', '^20.0.0')));
  expect(await shop.afiya('release', 'check', 'account', unfit)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('It needs react'),
  });
  expect((await shop.afiya('release', 'check', 'account', live, '--json')).json.problems).toEqual(
    [],
  );
  expect(await serving(shop, 'account')).toBe(live);
});

test('every bundled release passes the checks that a team would face', async ({ shop }) => {
  for (const { remote, live } of (await shop.afiya('release', 'list', '--json')).json) {
    if (!live) continue;
    expect((await shop.afiya('release', 'check', remote, live, '--json')).json.problems).toEqual(
      [],
    );
  }
});
