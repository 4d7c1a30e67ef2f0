import fs from 'node:fs';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { emptyPglite, emptyPostgresql, testServerUrl } from '../../testing/test-database';
import { createLog } from '../log';
import { openChanges } from './changes';
import { lockFolder } from './folder-lock';
import { openPgliteFolder } from './pglite-folder';
import { openPostgresql } from './postgresql';

const log = createLog('silent');
let folder;
beforeEach(async () => void (folder = await mkdtemp(join(tmpdir(), 'afiya-database-'))));
afterEach(() => rm(folder, { recursive: true }));

test('of many who claim a folder at once, at most one gets it, however long its path', async () => {
  const deep = join(folder, 'long-'.repeat(40));
  const claims = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(deep)));
  const winners = claims.filter(({ status }) => status === 'fulfilled');
  expect(winners.length).toBeLessThanOrEqual(1);
  await winners[0]?.value();

  const unlock = await lockFolder(deep);
  await expect(lockFolder(deep)).rejects.toThrow('in use');
  await unlock();
});

test("another version's folder is refused and left alone", async () => {
  await mkdir(join(folder, 'database'));
  await writeFile(join(folder, 'database/PG_VERSION'), '17\n');
  await expect(openPgliteFolder(folder)).rejects.toThrow('was made by PostgreSQL 17');
  expect(fs.readdirSync(join(folder, 'database'))).toEqual(['PG_VERSION']);
});

test('a server that cannot be reached is named, and its password is not', async () => {
  const failure = await openPostgresql(`postgres://shop:hush@/shop?host=${folder}`, log).catch(
    (error) => error,
  );
  expect(failure.message).toMatch(/^The database at DATABASE_URL cannot be reached/);
  expect(failure.message).not.toContain('hush');
});

if (testServerUrl) {
  test("one process hears another's changes, and is told to forget all after losing its connection", async () => {
    const { url, drop } = await emptyPostgresql(testServerUrl);
    const [writer, reader] = [await openPostgresql(url, log), await openPostgresql(url, log)];
    const [writes, reads] = [await openChanges(writer, log), await openChanges(reader, log)];
    const next = () => new Promise((resolve) => reads.on('example', resolve));

    const [heard] = await Promise.all([next(), writes.announce(writer.db, 'example', [1])]);
    const cut =
      "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'afiya-listener' and datname = current_database()";
    const [afterCut] = await Promise.all([next(), writer.run(cut)]);
    const [again] = await Promise.all([next(), writes.announce(writer.db, 'example', [2])]);
    expect([heard, afterCut, again]).toEqual([[1], undefined, [2]]);
    await Promise.all([writer.close(), reader.close()]);
    await drop();
  });
} else {
  test('PGlite keeps its folder private and syncs each commit to disk, and tidying lets space be used again', async () => {
    await (await emptyPglite(join(folder, 'database'))).close();
    fs.chmodSync(join(folder, 'database'), 0o755);
    const database = await openPgliteFolder(folder);
    expect(fs.statSync(join(folder, 'database')).mode & 0o777).toBe(0o700);
    await database.run('create table example as select generate_series(1, 5000) as n');

    const sync = jest.spyOn(fs, 'fdatasyncSync');
    for (let n = 0; n < 10; n += 1) await database.run('insert into example values ($1)', [n]);
    expect(sync.mock.calls.length).toBeGreaterThanOrEqual(10);
    sync.mockRestore();

    const size = async () =>
      (await database.run("select pg_relation_size('example')::int as n")).rows[0].n;
    const before = await size();
    for (let round = 0; round < 6; round += 1) {
      await database.run('update example set n = n + 1');
      await database.tidy();
    }
    expect(await size()).toBeLessThan(before * 3);
    await database.close();
  });
}
