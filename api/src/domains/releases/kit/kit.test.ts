import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OPERATOR_TOKEN } from '../../../testing/test-shop';
import { openReleaseDriver, type ReleaseDriver } from '../testing/release-driver';

const tarball = { file: 'afiya-platform-1.0.0-0a1b2c3d.tgz', integrity: 'sha512-x' };
const kit = {
  version: '0.1.0+0a1b2c3d',
  packages: [{ name: '@afiya/platform', version: '1.0.0+0a1b2c3d', ...tarball }],
  shell: tarball,
  dependencies: { react: '19.3.1' },
  dev_dependencies: {},
};

const folder = mkdtempSync(join(tmpdir(), 'afiya-kit-'));
let driver: ReleaseDriver;
const get = (path: string, token?: string) => driver.shop.request('GET', path, { token });

beforeAll(async () => {
  writeFileSync(join(folder, 'kit.json'), JSON.stringify(kit));
  writeFileSync(join(folder, tarball.file), 'packed');
  driver = await openReleaseDriver({ AFIYA_KIT: folder, AFIYA_SANDBOX: '0' });
});
afterAll(async () => {
  await driver.close();
  rmSync(folder, { recursive: true });
});

test('anyone gets the kit and its files, and nothing else of the disk', async () => {
  expect((await get('/api/kit')).body).toEqual({ data: kit });
  const file = await get(`/api/kit/files/${tarball.file}`);
  expect([file.headers['content-type'], `${file.bytes}`]).toEqual(['application/gzip', 'packed']);
  for (const name of ['afiya-gone.tgz', '..%2Fkit.json'])
    expect((await get(`/api/kit/files/${name}`)).status).toBe(404);
});

test('a real shop shows its live releases, and no others, only for a token', async () => {
  const live = await driver.release('journal');
  const canary = await driver.release('journal', { code: 'next()' }, 10);
  const containerOf = (release: string) => `/api/kit/releases/journal/${release}/container`;

  expect((await get('/api/kit/releases')).status).toBe(401);
  expect((await get(containerOf(live))).status).toBe(401);
  expect((await get('/api/kit/releases', OPERATOR_TOKEN)).body).toMatchObject({
    data: [{ release: live, description: { remote: 'journal' } }],
  });
  expect(`${(await get(containerOf(live), OPERATOR_TOKEN)).bytes}`).toBe('container()');
  expect((await get(containerOf(canary), OPERATOR_TOKEN)).status).toBe(404);
});
