import { isStylesheet } from '@afiya/contracts/releases/file-types';
import { transform } from 'esbuild';
import webpack, { type WebpackPluginFunction } from 'webpack';
import BROWSER_FLOOR from '../../browser-floor.json' with { type: 'json' };

const NAME = 'MinifyCss';
const target = Object.entries(BROWSER_FLOOR).map(([browser, version]) => browser + version);

/** Also flattens nested rules and adds prefixes, as the oldest supported browsers need. */
export const minifyCssPlugin: WebpackPluginFunction = (compiler) =>
  compiler.hooks.thisCompilation.tap(NAME, (compilation) =>
    compilation.hooks.processAssets.tapPromise(
      { name: NAME, stage: webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE },
      async () => {
        for (const { name, source } of compilation.getAssets()) {
          if (!isStylesheet(name)) continue;
          const options = { loader: 'css', minify: true, target, sourcefile: name } as const;
          const { code } = await transform(source.source().toString(), options);
          compilation.updateAsset(name, new webpack.sources.RawSource(code));
        }
      },
    ),
  );
