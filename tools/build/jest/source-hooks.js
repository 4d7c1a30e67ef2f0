// Lets Node import PO and Markdown files, for a program that a test runs from its source: `node --import THIS_FILE`.
import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { compileCatalog } from '../messages/catalog.js';

// Node loads this file again, on the thread that runs the hooks.
if (isMainThread) register(import.meta.url);

/** @type {import('node:module').LoadHook} */
export async function load(url, context, next) {
  if (!/\.(po|md)$/.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const text = await readFile(path, 'utf8');
  const value = url.endsWith('.po') ? compileCatalog(text, path) : text;
  return {
    format: 'module',
    source: `export default ${JSON.stringify(value)}`,
    shortCircuit: true,
  };
}
