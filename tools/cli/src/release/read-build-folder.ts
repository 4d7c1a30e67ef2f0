import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { MAX_RELEASE_BYTES } from '@afiya/contracts/releases/endpoints';
import { DESCRIPTION_FILE } from '@afiya/contracts/releases/layout';
import { Failure } from '../failure';

/** A remote's build as base64 by path. Hidden files, such as a file manager's, are left out. */
export async function readBuildFolder(folder: string): Promise<Record<string, string>> {
  if (!existsSync(join(folder, DESCRIPTION_FILE))) {
    throw new Failure(
      `${folder} is not a remote's build: it has no ${DESCRIPTION_FILE}. Build the remote, and name its dist folder.`,
    );
  }
  const files: Record<string, string> = {};
  let bytes = 0;
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.name.startsWith('.')) continue;
    const path = join(entry.parentPath, entry.name);
    const content = await readFile(path);
    bytes += content.length;
    if (bytes > MAX_RELEASE_BYTES)
      throw new Failure(`A release has at most ${MAX_RELEASE_BYTES} bytes.`);
    files[relative(folder, path).replaceAll(sep, '/')] = content.toString('base64');
  }
  return files;
}
