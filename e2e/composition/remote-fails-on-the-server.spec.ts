import { expect, test, visit } from '../fixtures/composition-test';
import { expectErrorInsideLayout, signInLink } from '../fixtures/failed-remote';
import { appending, pageData, SERVER_THROWS_ON_RENDER, serving } from '../fixtures/releases';
import { buyWithCash } from '../fixtures/shopping';

const PRODUCT = '/product/ashwagandha';

test.describe('when the account remote fails on the server', () => {
  const rewritten = (edit) => (proxy) => {
    proxy.rewrites.account = {
      release: 'broken',
      edit: (code) => edit(code, 'server/container.cjs'),
    };
  };
  const FAULTS = {
    'answers 404': [503, (proxy) => (proxy.faults.account = 'missing')],
    hangs: [503, (proxy) => (proxy.faults.account = 'hangs')],
    'throws on import': [
      503,
      rewritten(appending('server/container.cjs', 'throw new Error("Broken on purpose")')),
    ],
    'throws on render': [500, rewritten(SERVER_THROWS_ON_RENDER)],
  } as const;

  for (const [fault, [status, spoil]] of Object.entries(FAULTS)) {
    test(`it ${fault}, and a guest still buys`, async ({
      apiProxy,
      openShell,
      page,
      consoleErrors,
    }) => {
      spoil(apiProxy);
      const shell = await openShell();
      await buyWithCash(page, shell.url + PRODUCT);

      consoleErrors.allow(/status of 50[03].*\/login/);
      expect((await visit(page, `${shell.url}/login`)).status()).toBe(status);
      await expectErrorInsideLayout(page);
      await expect(signInLink(page)).toHaveCount(0);
      expect(await page.content()).not.toContain('Broken on purpose');

      const { failedFills } = pageData((await shell.api('GET', PRODUCT)).body);
      expect(new Set(failedFills.map((id) => id.split(' ')[1]))).toEqual(new Set(['account']));
      const release = await serving(shell, 'account');
      await expect.poll(shell.log).toContain(`"remote":"account","release":"${release}"`);
    });
  }

  test('no page waits for a remote that hangs, and it returns with no restart', async ({
    apiProxy,
    openShell,
  }) => {
    apiProxy.faults.account = 'hangs';
    const shell = await openShell();
    for (let load = 0; load < 10; load += 1)
      expect((await shell.api('GET', '/shop')).status).toBe(200);
    // Had each page waited for its own attempt, there would have been ten.
    expect(
      apiProxy.fetched.filter((path) => path.includes('/account/')).length,
    ).toBeLessThanOrEqual(3);

    apiProxy.faults.account = undefined;
    await expect
      .poll(async () => (await shell.api('GET', '/login')).status, { timeout: 40_000 })
      .toBe(200);
  });

  test('data that cannot be sent to a browser costs only its own remote', async ({
    apiProxy,
    openShell,
  }) => {
    const unsendable = `
      const real = module.exports;
      const loop = {};
      loop.self = loop;
      const preload = ({ host }) => host.store.write({ name: 'account/loop', owner: 'account' }, loop);
      module.exports = { init: real.init, get: async (name) => {
        const factory = await real.get(name);
        return () => ({ ...factory(), preload, loader: () => 1n });
      } };`;
    rewritten(appending('server/container.cjs', unsendable))(apiProxy);
    const shell = await openShell();

    expect((await shell.api('GET', '/shop')).status).toBe(200);
    expect(await shell.api('GET', '/login')).toMatchObject({
      status: 500,
      body: expect.stringContaining('<header'),
    });
    await expect
      .poll(shell.log)
      .toMatch(/account\/loop is not plain JSON.*"remote":"account","release":"broken"/);
  });

  test('code that differs from what was published is not run', async ({ apiProxy, openShell }) => {
    apiProxy.faults.account = 'tampered';
    const shell = await openShell();
    expect((await shell.api('GET', '/login')).status).toBe(503);
    expect(shell.log()).toContain('differs from the one that was published');
    expect(shell.log()).not.toContain('Tampered code ran');
  });
});
