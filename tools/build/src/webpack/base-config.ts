import { createRequire } from 'node:module';
import TerserPlugin from 'terser-webpack-plugin';
import type { Configuration } from 'webpack';
import BROWSER_FLOOR from '../../browser-floor.json' with { type: 'json' };
import { REFRESH } from './refresh';

const require = createRequire(import.meta.url);

export type Mode = 'production' | 'development';

export function baseConfig(folder: string, mode: Mode, refresh = false): Configuration {
  return {
    mode,
    context: folder,
    devtool: mode === 'development' && 'cheap-module-source-map',
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      rules: [
        refresh && { test: /\.tsx?$/, loader: REFRESH.loader },
        {
          test: /\.tsx?$/,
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
        { test: /\.md$/, type: 'asset/source' },
        { test: /\.svg$/, type: 'asset/inline' },
      ],
    },
    optimization: {
      minimizer: [
        new TerserPlugin({
          minify: TerserPlugin.swcMinify,
          extractComments: false,
          parallel: false,
        }),
      ],
    },
    performance: false,
  };
}
