import { createHash } from 'node:crypto';
import { pathToFileURL } from 'node:url';

async function load(path) {
  await import('./source-hooks.js');
  return import(pathToFileURL(path).href);
}

/** A module that hands on the exports of the one which the worker has loaded. */
async function standIn(path) {
  const names = Object.keys(await load(path));
  return `
    const loaded = await importOutsideSandbox(${JSON.stringify(pathToFileURL(path))});
    const { ${names.map((name) => `${name}: _${name}`)} } = loaded;
    export { ${names.map((name) => `_${name} as ${name}`)} };`;
}

/**
 * Jest would load, compile and warm up the API's thousand modules afresh for every test file. The API
 * keeps its state in a shop and not in modules, so each worker loads them once, outside the sandbox.
 */
export default {
  // What `export *` hands on can change while the file's own text does not.
  getCacheKeyAsync: async (_, path) =>
    createHash('sha256')
      .update(await standIn(path))
      .digest('hex'),
  processAsync: async (_, path) => ({ code: await standIn(path) }),
};
