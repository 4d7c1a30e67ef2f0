// Lets Node import the API's source as it is, with its PO and Markdown files: `node --import THIS_FILE`.
import { existsSync, readFileSync } from 'node:fs';
import { register } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isMainThread } from 'node:worker_threads';
import { compileCatalog } from '../messages/catalog.js';
import { compile } from './compile-source.js';

// Node loads this file again, on the thread that runs the hooks.
if (isMainThread) register(import.meta.url);

/** @type {import('node:module').ResolveHook} */
export function resolve(specifier, context, next) {
  if (!specifier.startsWith('.') || !context.parentURL?.endsWith('.ts'))
    return next(specifier, context);
  const url = ['.ts', '/index.ts']
    .map((ending) => new URL(specifier + ending, context.parentURL))
    .find((each) => existsSync(each));
  return url ? { url: url.href, shortCircuit: true } : next(specifier, context);
}

function sourceOf(url) {
  if (url.endsWith('.ts')) return compile(url).code;
  const path = fileURLToPath(url);
  const text = readFileSync(path, 'utf8');
  return `export default ${JSON.stringify(url.endsWith('.po') ? compileCatalog(text, path) : text)}`;
}

/** @type {import('node:module').LoadHook} */
export function load(url, context, next) {
  if (!/\.(ts|po|md)$/.test(url)) return next(url, context);
  return { format: 'module', source: sourceOf(url), shortCircuit: true };
}
