import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';
import { runAfiya } from '../fixtures/shop';

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('a taken port, a locked data folder and a bad setting each get a clear message', async ({
  shop,
  scratch,
}) => {
  const { port } = new URL(shop.url);
  const refusals = await Promise.all(
    [
      { PORT: port, AFIYA_DATA: scratch },
      { PORT: '0', AFIYA_DATA: shop.dataFolder },
      { PORT: 'eighty', AFIYA_DATA: scratch },
      { PORT: '0', AFIYA_DATA: scratch, AFIYA_SANDBOX: 'yes' },
    ].map((env) => runAfiya(['start'], env)),
  );

  expect(refusals.map(({ code }) => code)).toEqual([1, 1, 1, 1]);
  expect(refusals.map(({ stderr }) => stderr)).toEqual([
    expect.stringContaining(`Port ${port} is already in use`),
    expect.stringMatching(new RegExp(`${shop.dataFolder}.*in use`)),
    'PORT: Must be a whole number from 0 to 65535.\n',
    'AFIYA_SANDBOX: Must be 0 or 1.\n',
  ]);
  expect((await shop.api('GET', '/healthz')).status).toBe(200);
});

test('a command that cannot do its work says why, as JSON when asked', async ({
  shop,
  scratch,
}) => {
  const at = { AFIYA_URL: shop.url };
  expect((await runAfiya(['release', 'list'], { ...at, AFIYA_DATA: scratch })).stderr).toContain(
    'There is no token at',
  );
  expect(
    await runAfiya(['release', 'list', '--json'], { ...at, AFIYA_OPERATOR_TOKEN: 'wrong' }),
  ).toMatchObject({ code: 1, json: { code: 'unauthenticated' } });
  expect((await shop.afiya('release', 'publish', scratch)).stderr).toContain(
    "is not a remote's build",
  );
  expect((await runAfiya(['remote', 'create', '../Up'], {}, scratch)).stderr).toContain(
    "A remote's name is",
  );
  expect(await shop.afiya('release', 'promote', '--help')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--percent'),
  });
});

test('with the API down shoppers get the error screen, and the shop recovers by itself; Ctrl-C ends it all', async ({
  openShop,
  page,
  consoleErrors,
}) => {
  const shop = await openShop();
  consoleErrors.allow(/status of 503/);
  // Held still, so that the API is not started again until the test has looked.
  process.kill(shop.processes.command, 'SIGSTOP');
  try {
    process.kill(shop.processes.api, 'SIGKILL');
    await expect.poll(async () => (await shop.api('GET', '/healthz')).status).toBe(503);
    expect(await shop.api('GET', '/api/settings')).toMatchObject({
      status: 503,
      body: { code: 'unavailable' },
    });

    consoleErrors.allow(/\/releases\//);
    expect((await visit(page, `${shop.url}/shop`)).status()).toBe(503);
    await expect(page.getByRole('heading', { name: 'An error occurred' })).toBeVisible();
    await expect(page.getByRole('banner').getByRole('link', { name: 'Afiya' })).toBeVisible();
    await expectAccessible(page);
  } finally {
    process.kill(shop.processes.command, 'SIGCONT');
  }

  await expect
    .poll(async () => (await shop.api('GET', '/healthz')).status, { timeout: 60_000 })
    .toBe(200);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('list', { name: 'Products' })).toBeVisible();

  await shop.stop('SIGINT');
  expect(isRunning(-shop.processes.command)).toBe(false);
});
