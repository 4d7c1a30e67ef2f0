import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

/** A build's files with their paths in it. Hidden files, such as a file manager's, are left out. */
export async function* filesIn(folder: string): AsyncGenerator<[path: string, content: Buffer]> {
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile() || entry.name.startsWith('.')) continue;
    const path = join(entry.parentPath, entry.name);
    yield [relative(folder, path).replaceAll(sep, '/'), await readFile(path)];
  }
}

export async function readFolder(folder: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  for await (const [path, content] of filesIn(folder)) files.set(path, content);
  return files;
}
