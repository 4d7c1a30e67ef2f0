import { Script } from 'node:vm';
import type { FileStore } from '../../../core/files/file-store';
import { keyOf } from '../publishing/release-files';
import type { ReleaseRow } from '../release-tables';

/** The browser's scripts cannot be run here, but one that was cut short or mangled does not parse. */
export async function brokenScripts(files: FileStore, release: ReleaseRow): Promise<string[]> {
  const { id, remote, description } = release;
  // Node cannot compile an ES module without an experimental flag.
  if (description.stock?.isModule) return [];
  const problems: string[] = [];
  for (const path of Object.keys(description.files).filter((file) => /^web\/.*\.js$/.test(file))) {
    const content = await files.get(keyOf({ remote, release: id }, path));
    try {
      if (!content) throw new Error('It is gone from the file store');
      // Compiled, and never run.
      new Script(content.toString());
    } catch (error) {
      problems.push(`Its script ${path} fails to load: ${(error as Error).message}`);
    }
  }
  return problems;
}
