import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration, RuleSetRule } from 'webpack';
import BROWSER_FLOOR from '../../browser-floor.json' with { type: 'json' };
import { REFRESH } from './refresh';

const require = createRequire(import.meta.url);

export type Mode = 'production' | 'development';

const SOURCE = /\.(tsx?|jsx)$/;

interface Additions {
  readonly refresh?: boolean;
  readonly rules?: RuleSetRule[];
}

export function baseConfig(
  folder: string,
  mode: Mode,
  { refresh = false, rules = [] }: Additions = {},
): Configuration {
  return {
    mode,
    context: folder,
    devtool: mode === 'development' && 'cheap-module-source-map',
    resolve: { extensions: ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.json'] },
    module: {
      rules: [
        refresh && { test: SOURCE, loader: REFRESH.loader },
        {
          test: SOURCE,
          loader: require.resolve('swc-loader'),
          resolve: { fullySpecified: false },
          // Lets `import styled from '@emotion/styled'` follow `__esModule` on a shared module.
          type: 'javascript/auto',
          options: {
            env: { targets: BROWSER_FLOOR },
            jsc: {
              parser: { syntax: 'typescript', tsx: true },
              transform: { react: { runtime: 'automatic', development: refresh, refresh } },
            },
          },
        },
        {
          test: /\.m?js$/,
          loader: fileURLToPath(new URL('../../loaders/newer-syntax.js', import.meta.url)),
          // Many packages import without an extension, as bundlers have always let them.
          resolve: { fullySpecified: false },
          options: { env: { targets: BROWSER_FLOOR }, isModule: 'unknown', swcrc: false },
        },
        ...rules,
      ],
    },
    optimization: {
      minimizer: [
        new TerserPlugin<[object, object]>({
          // Every shopper fetches these files, and a second run finds a few hundred bytes more.
          minify: [TerserPlugin.swcMinify, TerserPlugin.swcMinify],
          extractComments: false,
          parallel: false,
        }),
      ],
    },
    performance: false,
  };
}
