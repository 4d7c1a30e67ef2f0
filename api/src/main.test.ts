import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { emptyPglite, emptyPostgresql, testServerUrl } from './testing/test-database';
import { forkApi } from './testing/test-process';

let folder, database;
const running = [];
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'afiya-main-'));
  if (testServerUrl) database = await emptyPostgresql(testServerUrl);
  else await (await emptyPglite(join(folder, 'database'))).close();
});
afterAll(async () => {
  await Promise.all(running.map((api) => api.stop('SIGKILL')));
  await database?.drop();
  await rm(folder, { recursive: true });
});

function start() {
  running.push(forkApi({ AFIYA_DATA: folder, DATABASE_URL: database?.url }));
  return running.at(-1);
}

test('what was acknowledged is there after kill -9, and nothing is left locked', async () => {
  // On PostgreSQL two processes start together, and take turns to migrate.
  const [first, twin] = testServerUrl ? [start(), start()] : [start()];
  const [{ origin }] = await Promise.all([first.ready, twin?.ready]);
  if (twin) expect(await twin.stop('SIGTERM')).toBe(0);
  else await expect(start().ready).rejects.toThrow('is in use by another Afiya process');

  const tokenFile = join(folder, 'operator-token');
  const token = await readFile(tokenFile, 'utf8');
  expect((await stat(tokenFile)).mode & 0o777).toBe(0o600);
  const headers = { authorization: `Bearer ${token.trim()}`, 'content-type': 'application/json' };
  const saved = await fetch(`${origin}/api/operator/settings`, {
    method: 'PUT',
    headers,
    body: '{"delivery_fee":12.5}',
  });
  expect(saved.status).toBe(200);
  await first.stop('SIGKILL');

  const next = start();
  const { data } = await (await fetch(`${(await next.ready).origin}/api/settings`)).json();
  expect(data).toContainEqual({ key: 'delivery_fee', value: 12.5 });
  expect(await readFile(tokenFile, 'utf8')).toBe(token);
  expect(await next.stop('disconnect')).toBe(0);
}, 180_000);
