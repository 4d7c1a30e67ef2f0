import { join } from 'node:path';
import type { BuildOptions } from 'esbuild';
import webpack, { type Configuration } from 'webpack';
import { sharedVersions } from '../versions';
import { baseConfig, type Mode } from '../webpack/base-config';
import { REFRESH } from '../webpack/refresh';
import { syntaxFloorPlugin } from '../webpack/syntax-floor';

function constants(folder: string, side: 'web' | 'node'): Record<string, string> {
  return {
    SHARED_VERSIONS: JSON.stringify(sharedVersions(folder)),
    // The shell loads containers itself, with deadlines and hashes, and needs only the sharing half.
    FEDERATION_OPTIMIZE_NO_REMOTE: 'true',
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true',
    FEDERATION_OPTIMIZE_NO_SHARED: 'false',
    ENV_TARGET: JSON.stringify(side),
  };
}

export function shellWebConfig(folder: string, output: string, mode: Mode): Configuration {
  return {
    ...baseConfig(folder, mode),
    target: ['web', 'es2022'],
    entry: [...(mode === 'development' ? [REFRESH.shellHook] : []), './src/browser/main.tsx'],
    output: {
      path: join(output, 'web'),
      filename: 'shell-[contenthash].js',
      publicPath: '/shell/',
      uniqueName: 'afiya_shell',
      // One file, so that an open tab never asks a newer shell for a chunk that is gone.
      asyncChunks: false,
    },
    plugins: [
      new webpack.DefinePlugin(constants(folder, 'web')),
      mode === 'production' && syntaxFloorPlugin,
      // Chromium then compiles it all as it arrives, and off the main thread.
      mode === 'production' &&
        new webpack.BannerPlugin({
          banner: '//# allFunctionsCalledOnLoad',
          raw: true,
          stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
        }),
    ],
  };
}

export function shellServerOptions(folder: string, output: string, mode: Mode): BuildOptions {
  return {
    absWorkingDir: folder,
    entryPoints: {
      main: 'src/server/main.ts',
      renderer: 'src/server/renderer/main.ts',
      watchdog: 'src/server/renderer/watchdog.ts',
    },
    outdir: join(output, 'server'),
    bundle: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    jsx: 'automatic',
    mainFields: ['module', 'main'],
    sourcemap: 'linked',
    sourcesContent: false,
    // React and its companions are bundled, so that they never read NODE_ENV while rendering.
    external: ['fastify', '@fastify/*', 'pino', 'prom-client', 'undici', 'semver'],
    define: { ...constants(folder, 'node'), 'process.env.NODE_ENV': JSON.stringify(mode) },
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
    loader: { '.woff2': 'file' },
    assetNames: 'fonts/[name]-[hash]',
    publicPath: '/shell',
    logLevel: 'silent',
  };
}
