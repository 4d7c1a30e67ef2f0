import type { Plugin } from 'esbuild';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const NAME = 'react-bindings';

/**
 * React is CommonJS, so esbuild would reach each of its exports through a getter, at every hook and
 * element. This gives its importers plain constants.
 */
export function reactBindingsPlugin(folder: string): Plugin {
  const require = createRequire(join(folder, 'package.json'));
  return {
    name: NAME,
    setup(bundler) {
      bundler.onResolve({ filter: /^react(\/jsx-runtime)?$/ }, ({ path, kind }) =>
        kind === 'import-statement' ? { path, namespace: NAME } : undefined,
      );
      bundler.onLoad({ filter: /./, namespace: NAME }, ({ path }) => ({
        resolveDir: folder,
        contents: `const all = require('${path}');
          export default all;
          export const { ${Object.keys(require(path) as object).join()} } = all;`,
      }));
    },
  };
}
