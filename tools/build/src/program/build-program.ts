import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type Plugin } from 'esbuild';

// Our workspaces are TypeScript, which Node cannot load, so only they are bundled.
const npmPackagesStayOutside: Plugin = {
  name: 'npm-packages-stay-outside',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind }) =>
      kind === 'entry-point' || path.startsWith('@afiya/') ? undefined : { path, external: true },
    );
  },
};

/** Builds a Node program, `src/main.ts`, into `dist/main.js`. */
export async function buildProgram(folder: string): Promise<void> {
  await rm(join(folder, 'dist'), { recursive: true, force: true });
  await build({
    absWorkingDir: folder,
    entryPoints: ['src/main.ts'],
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    sourcemap: 'linked',
    sourcesContent: false,
    plugins: [npmPackagesStayOutside],
    logLevel: 'silent',
  });
}
