import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { addImportCommand } from './import-command';

const folder = mkdtempSync(join(tmpdir(), 'afiya-import-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('a file above the size limit is refused before it is sent', async () => {
  const file = join(folder, 'large.csv');
  writeFileSync(file, '');
  truncateSync(file, 200 * 1024 * 1024 + 1);
  const program = new Command();
  addImportCommand(program);
  await expect(program.parseAsync(['import', file], { from: 'user' })).rejects.toMatchObject({
    code: 'too_large',
    message: `${file} is larger than 200 MB. Import it in parts.`,
  });
});
