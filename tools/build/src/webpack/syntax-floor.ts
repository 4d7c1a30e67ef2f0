import { parse } from 'acorn';
import { simple } from 'acorn-walk';
import webpack, { type WebpackPluginFunction } from 'webpack';

const NAME = 'SyntaxFloor';
const LOOKBEHIND = /(?<!\\)\(\?<[=!]/;

/** What in a script the oldest supported Safari cannot parse: anything after ES2022, and two parts of that. */
export function tooNewSyntax(code: string): string | undefined {
  let found: string | undefined;
  try {
    simple(parse(code, { ecmaVersion: 2022 }), {
      StaticBlock: () => void (found = 'a static block in a class'),
      Literal({ regex }) {
        if (regex && LOOKBEHIND.test(regex.pattern)) found = `the lookbehind in /${regex.pattern}/`;
      },
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return `syntax newer than ES2022: ${error.message}`;
  }
  return found;
}

/** Fails a build that an old browser would not run. Dependencies are not compiled, so it reads the output. */
export const syntaxFloorPlugin: WebpackPluginFunction = (compiler) =>
  compiler.hooks.thisCompilation.tap(NAME, (compilation) =>
    compilation.hooks.afterProcessAssets.tap(NAME, () => {
      for (const { name, source } of compilation.getAssets()) {
        const found = name.endsWith('.js') && tooNewSyntax(source.source().toString());
        if (!found) continue;
        const message = `${name} would not run in the oldest supported browsers. It has ${found}`;
        compilation.errors.push(new webpack.WebpackError(message));
      }
    }),
  );
