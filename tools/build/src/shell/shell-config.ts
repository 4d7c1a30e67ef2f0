import type { BuildOptions } from 'esbuild';
import { join } from 'node:path';
import webpack, { type Configuration } from 'webpack';
import { poPlugin } from '../messages/po-plugin';
import { sharedVersions } from '../versions';
import { baseConfig, type Mode } from '../webpack/base-config';
import { REFRESH } from '../webpack/refresh';
import { syntaxFloorPlugin } from '../webpack/syntax-floor';
import { reactBindingsPlugin } from './react-bindings-plugin';

const BROWSER_ENTRY = './src/browser/main.tsx';

export type Constants = Record<string, string>;

export function constants(folder: string, side: 'web' | 'node'): Constants {
  return {
    SHARED_VERSIONS: JSON.stringify(sharedVersions(folder)),
    // The shell loads containers itself, with deadlines and hashes, and needs only the sharing half.
    FEDERATION_OPTIMIZE_NO_REMOTE: 'true',
    FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: 'true',
    FEDERATION_OPTIMIZE_NO_SHARED: 'false',
    ENV_TARGET: JSON.stringify(side),
  };
}

export function shellWebConfig(folder: string, output: string, define: Constants): Configuration {
  return {
    ...baseConfig(folder, 'production'),
    target: ['web', 'es2022'],
    entry: BROWSER_ENTRY,
    output: {
      path: join(output, 'web'),
      filename: 'shell-[contenthash].js',
      publicPath: '/shell/',
      uniqueName: 'afiya_shell',
      // One file, so that an open tab never asks a newer shell for a chunk that is gone.
      asyncChunks: false,
    },
    plugins: [
      new webpack.DefinePlugin({ ...constants(folder, 'web'), ...define }),
      syntaxFloorPlugin,
      // Chromium then compiles it all as it arrives, and off the main thread.
      new webpack.BannerPlugin({
        banner: '//# allFunctionsCalledOnLoad',
        raw: true,
        stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
      }),
    ],
  };
}

/** With esbuild, in a tenth of webpack's time: every build of the kit makes one. */
export function developmentWebOptions(folder: string, define: Constants): BuildOptions {
  const imports = [REFRESH.shellHook, BROWSER_ENTRY].map(
    (file) => `import ${JSON.stringify(file)};`,
  );
  return {
    absWorkingDir: folder,
    stdin: { contents: imports.join(''), resolveDir: folder },
    bundle: true,
    target: 'es2022',
    jsx: 'automatic',
    conditions: ['development', 'module'],
    external: ['/shell/*'],
    define: { ...constants(folder, 'web'), ...define, 'process.env.NODE_ENV': '"development"' },
    logLevel: 'silent',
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
    plugins: mode === 'production' ? [poPlugin, reactBindingsPlugin(folder)] : [poPlugin],
    assetNames: 'fonts/[name]-[hash]',
    publicPath: '/shell',
    logLevel: 'silent',
  };
}
