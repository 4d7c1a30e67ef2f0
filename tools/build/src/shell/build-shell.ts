import { build } from 'esbuild';
import { createHash } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Mode } from '../webpack/base-config';
import { compile } from '../webpack/compile';
import {
  constants,
  developmentWebOptions,
  shellServerOptions,
  shellWebConfig,
  type Constants,
} from './shell-config';

/**
 * A script that pages fetch only when they need it. Resolves with its URL, as JSON. An open tab may ask
 * a newer shell for it, so the hash is not in its name.
 */
async function buildLateScript(folder: string, output: string, name: string): Promise<string> {
  const outfile = join(output, `web/${name}.js`);
  const entryPoints = [join(folder, `src/${name}/main.ts`)];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    minify: true,
    format: 'esm',
    define: constants(folder, 'web'),
    target: 'safari15.4',
  });
  const hash = createHash('sha256').update(await readFile(outfile));
  return JSON.stringify(`/shell/${name}.js?${hash.digest('hex').slice(0, 8)}`);
}

/** Both resolve with the name of the script. */
async function buildProductionWeb(
  folder: string,
  output: string,
  define: Constants,
): Promise<string> {
  const stats = await compile(shellWebConfig(folder, output, define));
  const name = Object.keys(stats.compilation.assets).find((asset) => asset.endsWith('.js')) ?? '';
  const file = join(output, 'web', name);
  const script = await readFile(file);
  await writeFile(`${file}.br`, await promisify(brotliCompress)(script));
  await writeFile(`${file}.gz`, await promisify(gzip)(script, { level: 9 }));
  return name;
}

async function buildDevelopmentWeb(
  folder: string,
  output: string,
  define: Constants,
): Promise<string> {
  const { metafile } = await build({
    ...developmentWebOptions(folder, define),
    outdir: join(output, 'web'),
    entryNames: 'shell-[hash]',
    metafile: true,
  });
  return basename(Object.keys(metafile.outputs)[0] ?? '');
}

/** A `standalone` shell is one for development that needs no installed package: the kit's. */
export async function buildShell(
  folder: string,
  output = join(folder, 'dist'),
  kind: Mode | 'standalone' = 'production',
): Promise<void> {
  const mode = kind === 'production' ? kind : 'development';
  await rm(output, { recursive: true, force: true });
  const define = {
    VITALS_URL: await buildLateScript(folder, output, 'vitals'),
    LANGUAGE_URL: await buildLateScript(folder, output, 'language'),
    FEDERATION_URL: await buildLateScript(folder, output, 'federation-runtime'),
  };
  const [name] = await Promise.all([
    (mode === 'production' ? buildProductionWeb : buildDevelopmentWeb)(folder, output, define),
    build({
      ...shellServerOptions(folder, output, mode),
      ...(kind === 'standalone' && { external: [], sourcemap: false }),
    }),
    // Its own file, which only a sandbox that has it switched on ever links to.
    build({
      entryPoints: [join(folder, 'src/outline/main.ts')],
      outfile: join(output, 'web/outline.js'),
      bundle: true,
      minify: true,
    }),
  ]);
  await rename(join(output, 'server/fonts'), join(output, 'web/fonts'));

  const script = await readFile(join(output, 'web', name));
  await writeFile(
    join(output, 'server/script.json'),
    JSON.stringify({
      url: `/shell/${name}`,
      integrity: `sha256-${createHash('sha256').update(script).digest('base64')}`,
    }),
  );
}
