import { chunkHashesName } from '@afiya/contracts/releases/layout';
import webpack, { type WebpackPluginFunction } from 'webpack';

const NAME = 'ChunkIntegrity';

/**
 * Gives every chunk's script element an integrity attribute. Publishing writes the hashes atop the
 * entry, whose own hash the page carries, so a browser runs nothing but what was published.
 */
export function chunkIntegrityPlugin(remote: string): WebpackPluginFunction {
  const assignment = `script.integrity = "sha256-" + self.${chunkHashesName(remote)}[chunkId];`;
  // Also for the shop's own origin, or the browser would not use the page's preloaded copy.
  const mode = 'script.crossOrigin = "anonymous";';
  return (compiler) =>
    compiler.hooks.thisCompilation.tap(NAME, (compilation) =>
      webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation).createScript.tap(
        NAME,
        (source) => `${source}\n${assignment}\n${mode}`,
      ),
    );
}
