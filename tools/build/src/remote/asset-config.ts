import { WEB_URL_NAME } from '@afiya/contracts/releases/layout';
import webpack, { type RuleSetRule, type WebpackPluginFunction } from 'webpack';
import ASSET_TYPES from '../../asset-types.json' with { type: 'json' };

const NAME = 'AssetUrls';
const LARGEST_INLINE_SVG = 4096;

/** Both builds name a picture or a font by its content. Only the web build writes it. */
export function assetRules(side: 'web' | 'node'): RuleSetRule[] {
  const generator = {
    filename: '[contenthash][ext]',
    emit: side === 'web',
  };
  return [
    { test: /\.md$/, type: 'asset/source' },
    { test: new RegExp(`\\.(${ASSET_TYPES.join('|')})$`, 'i'), type: 'asset/resource', generator },
    {
      test: /\.svg$/i,
      type: 'asset',
      parser: { dataUrlCondition: { maxSize: LARGEST_INLINE_SVG } },
    },
    // `new URL('./photo.jpg', import.meta.url)` then needs no origin, which the server lacks.
    { test: /\.(tsx?|jsx)$/, parser: { url: 'relative' } },
  ];
}

/** The shell writes the entry's `src` from the same release URL that it gives the container. */
const WEB_URL = {
  web: 'document.currentScript.getAttribute("src").replace(/[^/]*$/, "")',
  node: WEB_URL_NAME,
};

class WebUrlModule extends webpack.RuntimeModule {
  constructor(private readonly side: 'web' | 'node') {
    super('release url', webpack.RuntimeModule.STAGE_ATTACH);
  }

  override generate(): string {
    return `${webpack.RuntimeGlobals.publicPath} = ${WEB_URL[this.side]};`;
  }
}

/**
 * Gives a picture the same URL on both sides, so that its page hydrates. A build cannot know it,
 * since the release's id comes from the finished files. Only a remote with such a file pays for this.
 */
export function assetUrlPlugin(side: 'web' | 'node'): WebpackPluginFunction {
  return (compiler) =>
    compiler.hooks.thisCompilation.tap(NAME, (compilation) =>
      compilation.hooks.runtimeRequirementInTree
        .for(webpack.RuntimeGlobals.publicPath)
        .tap({ name: NAME, stage: -1 }, (chunk) => {
          const hasFiles = [...compilation.modules].some(({ type }) =>
            ['asset', 'asset/resource'].includes(type),
          );
          // A hot update could not add it later: by then no script is the current one.
          const isNeeded = hasFiles || compiler.options.mode === 'development';
          // Stylesheets are evaluated during the build, in a chunk that is not part of it.
          if (isNeeded && compilation.chunks.has(chunk))
            compilation.addRuntimeModule(chunk, new WebUrlModule(side));
        }),
    );
}
