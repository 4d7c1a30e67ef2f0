import { readFileSync } from 'node:fs';
import { satisfies } from 'semver';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const root = read('package.json');
const locked = Object.entries(read('package-lock.json').packages);

/** The shell's build holds its other packages. */
const OUTSIDE_THE_SHELL = /^(@fastify\/.*|fastify|undici|semver)$/;

// An installed package has no workspaces, so npm reads only the root's list.
test("the root's dependencies are those that the built programs import", () => {
  const of = (workspace) => Object.entries(read(`${workspace}/package.json`).dependencies);
  const needed = [
    ...['api', 'tools/cli', 'tools/serving'].flatMap(of),
    ...of('shell').filter(([name]) => OUTSIDE_THE_SHELL.test(name)),
    // Fastify's. Its later versions bring a package that asks for Node 22.
    ['light-my-request', '6.6.0'],
  ].filter(([name]) => !name.startsWith('@afiya/'));
  expect(root.dependencies).toEqual(Object.fromEntries(needed));
});

test('every locked package runs on the oldest Node that the shop supports', () => {
  const oldest = `${root.engines.node.replace('>=', '')}.0`;
  const tooNew = locked.filter(([, { engines }]) => !satisfies(oldest, engines?.node ?? '*'));
  expect(tooNew.map(([path]) => path)).toEqual([]);
});

test('the lockfile names no registry', () => {
  expect(locked.filter(([, { resolved = '' }]) => resolved.includes('://'))).toEqual([]);
});

// Some packages report their install to a third party. These only look for their own binary.
test('only known build tools have an install script, and nothing that the shop runs on', () => {
  const scripted = locked
    .filter(([path, { hasInstallScript }]) => path && hasInstallScript)
    .map(([path]) => path.split('node_modules/').at(-1));
  expect(new Set(scripted)).toEqual(new Set(['@parcel/watcher', '@swc/core', 'esbuild']));
});
