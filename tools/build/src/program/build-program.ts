import { build, type BuildOptions, type Plugin } from 'esbuild';
import { rm } from 'node:fs/promises';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { poPlugin } from '../messages/po-plugin';

// Our workspaces are TypeScript, which Node cannot load. The AWS SDK is dozens of packages that
// name each other by range, and whose newer versions leave Node 20: bundled, it stays as locked.
const BUNDLED = /^@(afiya|aws-sdk)\//;

const npmPackagesStayOutside: Plugin = {
  name: 'npm-packages-stay-outside',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
      const isBundled =
        kind === 'entry-point' || BUNDLED.test(path) || importer.includes('node_modules');
      return isBundled && !isBuiltin(path) ? undefined : { path, external: true };
    });
  },
};

/** Builds a Node program, `src/main.ts`, into `dist/main.js`, and any others named likewise. */
export async function buildProgram(folder: string, others: string[] = []): Promise<void> {
  await rm(join(folder, 'dist'), { recursive: true, force: true });
  await build(programOptions(folder, ['main', ...others]));
}

export function programOptions(folder: string, entries: string[]): BuildOptions {
  return {
    absWorkingDir: folder,
    entryPoints: entries.map((name) => `src/${name}.ts`),
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    splitting: true,
    mainFields: ['module', 'main'],
    sourcemap: 'linked',
    sourcesContent: false,
    loader: { '.md': 'text' },
    plugins: [npmPackagesStayOutside, poPlugin],
    logLevel: 'silent',
  };
}
