import { createHash } from 'node:crypto';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'esbuild';
import webpack from 'webpack';
import type { Mode } from '../webpack/base-config';
import { compile } from '../webpack/compile';
import { shellServerOptions, shellWebConfig } from './shell-config';

/** Resolves with its URL. An open tab may ask a newer shell for it, so the hash is not in its name. */
async function buildVitals(folder: string, output: string): Promise<string> {
  const outfile = join(output, 'web/vitals.js');
  const entryPoints = [join(folder, 'src/vitals/main.ts')];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'safari15.4',
  });
  const hash = createHash('sha256').update(await readFile(outfile));
  return `/shell/vitals.js?${hash.digest('hex').slice(0, 8)}`;
}

export async function buildShell(
  folder: string,
  output = join(folder, 'dist'),
  mode: Mode = 'production',
): Promise<void> {
  await rm(output, { recursive: true, force: true });
  const web = shellWebConfig(folder, output, mode);
  const VITALS_URL = JSON.stringify(await buildVitals(folder, output));
  web.plugins?.push(new webpack.DefinePlugin({ VITALS_URL }));
  const [stats] = await Promise.all([
    compile(web),
    build(shellServerOptions(folder, output, mode)),
    // Its own file, which only a sandbox that has it switched on ever links to.
    build({
      entryPoints: [join(folder, 'src/outline/main.ts')],
      outfile: join(output, 'web/outline.js'),
      bundle: true,
      minify: true,
    }),
  ]);
  await rename(join(output, 'server/fonts'), join(output, 'web/fonts'));

  const name = Object.keys(stats.compilation.assets).find((asset) => asset.endsWith('.js')) ?? '';
  const file = join(output, 'web', name);
  const script = await readFile(file);
  if (mode === 'production') {
    await writeFile(`${file}.br`, await promisify(brotliCompress)(script));
    await writeFile(`${file}.gz`, await promisify(gzip)(script, { level: 9 }));
  }
  await writeFile(
    join(output, 'server/script.json'),
    JSON.stringify({
      url: `/shell/${name}`,
      integrity: `sha256-${createHash('sha256').update(script).digest('base64')}`,
    }),
  );
}
