import { containerName, SERVER_CONTAINER, WEB_ENTRY } from '@afiya/contracts/releases/layout';
import { SHARED_MODULES } from '@afiya/contracts/releases/shared-modules';
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { basename, join } from 'node:path';
import webpack, {
  type ChunkGraph,
  type Configuration,
  type Module,
  type ResolveOptions,
  type RuleSetRule,
  type WebpackPluginInstance,
} from 'webpack';
import { messagesPlugin } from '../messages/messages-plugin';
import { stylePlugins, styleRules } from '../styles/style-config';
import { baseConfig, type Mode } from '../webpack/base-config';
import { REFRESH } from '../webpack/refresh';
import { syntaxFloorPlugin } from '../webpack/syntax-floor';
import { assetRules, assetUrlPlugin } from './asset-config';
import { chunkIntegrityPlugin } from './chunk-integrity-plugin';
import { COMMON_CHUNK, EVERY_PAGE_CHUNK, exposedModules } from './exposed-modules';
import type { RemoteBuild } from './remote-build';
import { sourceMapsPlugin } from './source-maps-plugin';

function federation({ manifest, mode }: RemoteBuild, side: 'web' | 'node'): WebpackPluginInstance {
  const name = containerName(manifest.remote);
  const exposed = exposedModules(manifest).filter(({ chunk }) => side === 'node' || chunk);
  const container = {
    name,
    filename: basename(side === 'web' ? WEB_ENTRY : SERVER_CONTAINER),
    library: side === 'web' ? { type: 'global', name } : { type: 'commonjs-module' },
    exposes: Object.fromEntries(
      exposed.map(({ module, chunk }) => [module, { import: `./src/${module}`, name: chunk }]),
    ),
    // Versions are checked once, at promotion, and not again in every shopper's browser.
    shared: Object.fromEntries(
      Object.keys(SHARED_MODULES).map((shared) => [
        shared,
        { singleton: true, import: false as const, requiredVersion: false as const },
      ]),
    ),
  };
  // Webpack's own plugin makes the same container, and spares each shopper 5 kB of runtime a remote.
  if (side === 'web' && mode === 'production')
    return new webpack.container.ModuleFederationPlugin(container);
  return new ModuleFederationPlugin({
    ...container,
    // The default strategy waits for every remote, so one dead remote would stop them all.
    shareStrategy: 'loaded-first',
    runtimePlugins: side === 'web' ? [REFRESH.remoteClient] : [],
    dts: false,
    manifest: false,
    dev: false,
    experiments: {
      externalRuntime: true,
      optimization: { target: side, disableSnapshot: true, disableRemote: true },
    },
  });
}

function fileRules({ manifest }: RemoteBuild, side: 'web' | 'node'): RuleSetRule[] {
  return [...assetRules(side), ...styleRules(manifest.remote, side)];
}

function isOnEveryPage(module: Module, { chunkGraph }: { chunkGraph: ChunkGraph }): boolean {
  return (
    module.type.startsWith('javascript') &&
    chunkGraph.getModuleChunks(module).some(({ name }) => name === EVERY_PAGE_CHUNK)
  );
}

export function remoteWebConfig(build: RemoteBuild): Configuration {
  const { folder, output, manifest, mode } = build;
  const base = baseConfig(folder, mode, {
    refresh: mode === 'development',
    rules: fileRules(build, 'web'),
  });
  return {
    ...base,
    name: 'web',
    target: ['web', 'es2022'],
    entry: {},
    externalsType: 'global',
    output: {
      path: join(output, 'web'),
      // The release's folder is named by its content, so files need no hash in their names.
      chunkFilename: '[id].js',
      publicPath: 'auto',
      uniqueName: containerName(manifest.remote),
      chunkLoadTimeout: 15_000,
    },
    optimization: {
      ...base.optimization,
      // An open page then never meets a broken build, and keeps its state once the error is fixed.
      emitOnErrors: false,
      splitChunks: {
        minSize: 12_000,
        cacheGroups: {
          // Every page loads this code anyway, so no other chunk needs its own copy.
          common: {
            test: isOnEveryPage,
            name: COMMON_CHUNK,
            minChunks: 2,
            enforce: true,
            priority: 1,
          },
        },
      },
    },
    plugins: [
      federation(build, 'web'),
      assetUrlPlugin('web'),
      messagesPlugin(build, 'web'),
      new webpack.DefinePlugin({ 'import.meta.server': 'false' }),
      ...stylePlugins(manifest.remote, mode),
      ...(mode === 'production'
        ? [chunkIntegrityPlugin(manifest.remote), syntaxFloorPlugin, sourceMapsPlugin()]
        : [
            new webpack.HotModuleReplacementPlugin(),
            new webpack.DefinePlugin({
              CONTAINER_NAME: JSON.stringify(containerName(manifest.remote)),
            }),
          ]),
    ],
  };
}

/** A container cannot require Node's modules, so it takes a package's build for edge workers. */
function asForWorker(kind: 'import' | 'require', mode: Mode): ResolveOptions {
  return {
    conditionNames: [kind, 'module', 'webpack', mode, 'worker', 'browser'],
    mainFields: ['browser', 'module', 'main'],
    aliasFields: ['browser'],
  };
}

export function remoteServerConfig(build: RemoteBuild): Configuration {
  const { folder, output, manifest, mode } = build;
  const base = baseConfig(folder, mode, { rules: fileRules(build, 'node') });
  return {
    ...base,
    resolve: {
      ...base.resolve,
      byDependency: { esm: asForWorker('import', mode), commonjs: asForWorker('require', mode) },
    },
    name: 'server',
    target: 'async-node20',
    devtool: false,
    entry: {},
    externalsType: 'global',
    output: {
      path: join(output, 'server'),
      // Merging chunks can lose the container's own file name, depending on their sizes.
      filename: basename(SERVER_CONTAINER),
      publicPath: '',
      uniqueName: containerName(manifest.remote),
    },
    // Unminified, so that a stack trace in the shell's log can be read.
    optimization: { minimize: false, splitChunks: false },
    // One file: one fetch, one hash, and nothing left to fail in the middle of a page.
    plugins: [
      federation(build, 'node'),
      assetUrlPlugin('node'),
      messagesPlugin(build, 'node'),
      new webpack.DefinePlugin({ 'import.meta.server': 'true' }),
      new webpack.optimize.LimitChunkCountPlugin({ maxChunks: 1 }),
    ],
  };
}
