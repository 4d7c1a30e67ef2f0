import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { randomToken } from '../secrets';
import { StartFailure } from '../start-failure';

/** Reads the data folder's token, making it first if need be. Processes that race agree on one. */
export async function loadOrCreateOperatorToken(dataFolder: string): Promise<string> {
  const path = join(dataFolder, 'operator-token');
  const draft = `${path}.${randomToken()}`;
  await writeFile(draft, `${randomToken()}\n`, { mode: 0o600, flush: true });
  try {
    await link(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    await rm(draft);
  }
  const token = (await readFile(path, 'utf8')).trim();
  if (!token) throw new StartFailure(`${path} is empty. Delete it to get a new operator token.`);
  return token;
}
