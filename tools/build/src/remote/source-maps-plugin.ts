import webpack from 'webpack';

/**
 * No script links to its map, and publishing moves the maps out of `web/`. They hold the sources'
 * names and positions without their text, which keeps a release small.
 */
export function sourceMapsPlugin(): webpack.SourceMapDevToolPlugin {
  return new webpack.SourceMapDevToolPlugin({
    test: /\.js$/,
    filename: '[file].map',
    append: false,
    noSources: true,
    moduleFilenameTemplate: '[resource-path]',
  });
}
