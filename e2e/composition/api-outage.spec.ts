import { expect, expectAccessible, test, visit } from '../fixtures/composition-test';

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('with the API down shoppers get the error screen, and the shop recovers by itself; Ctrl-C ends it all', async ({
  openShop,
  page,
  consoleErrors,
}) => {
  const shop = await openShop();
  // The error screen has the name that the shell last read.
  await fetch(`${shop.url}/login`);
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

test('with the API paused, a page is a 503 that says when to come back', async ({ shop }) => {
  const open = (cookie = '') => fetch(`${shop.url}/shop`, { headers: { cookie } });
  process.kill(shop.processes.api, 'SIGSTOP');
  const answers = await Promise.all([open(), open('afiya_token=any; cart_uuid=any')]).finally(() =>
    process.kill(shop.processes.api, 'SIGCONT'),
  );
  for (const { status, headers } of answers)
    expect([status, headers.get('retry-after')]).toEqual([503, '5']);
  expect((await open()).status).toBe(200);
});
