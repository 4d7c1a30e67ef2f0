import { expect, test } from '../fixtures/composition-test';
import { runAfiya } from '../fixtures/shop';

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
