import type { Plugin } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { compileCatalog } from '../../messages/catalog.js';

/** Lets a Node program import a PO file, and refuses a malformed one. */
export const poPlugin: Plugin = {
  name: 'po-files',
  setup(bundler) {
    bundler.onLoad({ filter: /\.po$/ }, async ({ path }) => ({
      contents: `export default ${JSON.stringify(compileCatalog(await readFile(path, 'utf8'), path))}`,
    }));
  },
};
