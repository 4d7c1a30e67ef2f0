import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { randomToken } from '../secrets';
import { isFileKey, requireFileKey, type FileStore } from './file-store';

function nullIfAbsent(error: NodeJS.ErrnoException): null {
  if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code ?? '')) return null;
  throw error;
}

export function createFolderStore(root: string): FileStore {
  const pathOf = (key: string): string => join(root, requireFileKey(key));

  return {
    async put(key, content) {
      const path = pathOf(key);
      const draft = join(dirname(path), `.${randomToken()}`);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(draft, content, { flush: true });
        await rename(draft, path);
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
    },

    get: async (key) => (isFileKey(key) ? readFile(pathOf(key)).catch(nullIfAbsent) : null),

    delete: async (key) => rm(pathOf(key), { force: true }),

    async list(prefix) {
      const parent = prefix.slice(0, Math.max(prefix.lastIndexOf('/'), 0));
      const entries = await readdir(parent ? pathOf(parent) : root, {
        recursive: true,
        withFileTypes: true,
      }).catch(nullIfAbsent);
      return (entries ?? [])
        .filter((entry) => entry.isFile())
        .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
        .filter((key) => key.startsWith(prefix) && isFileKey(key))
        .sort();
    },
  };
}
