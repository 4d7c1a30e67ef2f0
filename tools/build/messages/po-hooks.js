// Lets Node import a PO file, for a program that is run from its source: `node --import THIS_FILE`.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { compileCatalog } from './catalog.js';

// Node loads this file again, on the thread that runs the hooks.
if (isMainThread) register(import.meta.url);

/** @type {import('node:module').LoadHook} */
export async function load(url, context, next) {
  if (!url.endsWith('.po')) return next(url, context);
  const path = fileURLToPath(url);
  const messages = compileCatalog(await readFile(path, 'utf8'), path);
  return {
    format: 'module',
    source: `export default ${JSON.stringify(messages)}`,
    shortCircuit: true,
  };
}
