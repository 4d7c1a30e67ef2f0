import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';

export interface Script {
  readonly url: string;
  readonly integrity?: string;
}

/** The shell's own built files. */
export interface ShellAssets {
  /** By path under `/shell/`. In memory, so that a new build on disk cannot break a running shell. */
  readonly files: ReadonlyMap<string, Buffer>;
  readonly script: Script;
  readonly fontCss: string;
  readonly firstFonts: readonly string[];
}

export async function readFiles(folder: string): Promise<ShellAssets['files']> {
  const files = new Map<string, Buffer>();
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const path = join(entry.parentPath, entry.name);
    files.set(relative(folder, path).replaceAll(sep, '/'), await readFile(path));
  }
  return files;
}
