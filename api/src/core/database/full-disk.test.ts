import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openPgliteFolder } from './pglite-folder';

const WRITER = `
  import fs from 'node:fs';
  import { openPgliteFolder } from '${new URL('pglite-folder.ts', import.meta.url).href}';
  const database = await openPgliteFolder(process.argv[1]);
  await database.run("create table notes as select 'kept' as text");
  const { writeSync } = fs;
  fs.writeSync = (file, ...rest) => {
    if (file > 2) throw Object.assign(new Error('No room'), { code: 'ENOSPC' });
    return writeSync(file, ...rest);
  };
  await database.run("insert into notes values ('never acknowledged')");
`;

test('an embedded database that cannot write its log ends the process, and opens whole', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'afiya-test-'));
  const { status, stderr } = spawnSync(
    process.execPath,
    [
      '--require=@afiya/build/short-run.cjs',
      '--import=@afiya/build/jest/source-hooks.js',
      '--input-type=module',
      '--eval',
      WRITER,
      folder,
    ],
    // The fault is an endless loop, which only this signal stops.
    { encoding: 'utf8', timeout: 50_000, killSignal: 'SIGKILL' },
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('AFIYA_DATA has room')]);

  const database = await openPgliteFolder(folder);
  expect((await database.run('select text from notes')).rows).toEqual([{ text: 'kept' }]);
  await database.close();
  await rm(folder, { recursive: true });
}, 60_000);
