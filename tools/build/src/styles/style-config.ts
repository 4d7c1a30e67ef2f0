import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { chunkHashesName } from '@afiya/contracts/releases/layout';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import type { RuleSetRule, WebpackPluginFunction, WebpackPluginInstance } from 'webpack';
import type { Mode } from '../webpack/base-config';
import { minifyCssPlugin } from './minify-css-plugin';

const require = createRequire(import.meta.url);

const NAME = 'Stylesheets';
const CSS_MODULE = /\.module\.css$/;
const OWN_MARKUP_LOADER = fileURLToPath(new URL('../../loaders/own-markup.js', import.meta.url));

/** Both builds name classes alike. Only the web build makes stylesheets, which the server links to. */
export function styleRules(remote: string, side: 'web' | 'node'): RuleSetRule[] {
  const cssLoader = {
    loader: require.resolve('css-loader'),
    options: {
      // A path from the shop's root, such as /media/…, is not a file of the project.
      url: { filter: (url: string) => !url.startsWith('/') },
      modules: {
        auto: CSS_MODULE,
        localIdentName: `${remote}_[local]_[hash:base64:6]`,
        localIdentHashSalt: remote,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals: side === 'node',
      },
    },
  };
  const extracted = [MiniCssExtractPlugin.loader, cssLoader];
  return [
    {
      test: CSS_MODULE,
      use: side === 'web' ? extracted : [cssLoader],
    },
    { test: CSS_MODULE, exclude: /node_modules/, enforce: 'pre', loader: OWN_MARKUP_LOADER },
    {
      test: /\.css$/,
      exclude: CSS_MODULE,
      ...(side === 'web'
        ? // It is imported for its effect alone, whatever its package says of side effects.
          { use: extracted, sideEffects: true }
        : { type: 'asset/resource', generator: { emit: false }, sideEffects: false }),
    },
  ];
}

/** Lets a stylesheet that a browser adds past the page's content policy, and has its hash checked. */
function linkAttributesPlugin(remote: string, mode: Mode): WebpackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap(NAME, (compilation) =>
      MiniCssExtractPlugin.getCompilationHooks(compilation).beforeTagInsert.tap(
        NAME,
        (source, { tag, href }) => {
          const lines = [source, `${tag}.nonce = document.querySelector("script[nonce]")?.nonce;`];
          if (mode === 'development') return lines.join('\n');
          const hash = `self.${chunkHashesName(remote)}?.[${href}.split("/").pop()]`;
          return [
            ...lines,
            `if (${hash}) ${tag}.integrity = "sha256-" + ${hash};`,
            `${tag}.crossOrigin = "anonymous";`,
          ].join('\n');
        },
      ),
    );
}

export function stylePlugins(
  remote: string,
  mode: Mode,
): (WebpackPluginInstance | WebpackPluginFunction)[] {
  // A page's links are told apart by this name alone, so no two remotes may give it to different rules.
  const filename = `${remote}-${mode === 'production' ? '[contenthash:12]' : '[id]'}.css`;
  return [
    new MiniCssExtractPlugin({ filename, chunkFilename: filename, ignoreOrder: true }),
    linkAttributesPlugin(remote, mode),
    ...(mode === 'production' ? [minifyCssPlugin] : []),
  ];
}
