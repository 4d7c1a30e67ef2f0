import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { compileFunction } from 'node:vm';
import type { Endpoint } from '@afiya/contracts/common/endpoint';
import { describeAnswer } from '@afiya/contracts/releases/describe-answer';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import { build, type Plugin } from 'esbuild';

type Constants = ReadonlyMap<string, readonly string[]>;

const EXPORT = 'surveyedConstants';

function exposing(constants: Constants): Plugin {
  return {
    name: 'expose-constants',
    setup(bundler) {
      bundler.onLoad({ filter: /./ }, async ({ path }) => {
        // Styles and pictures say nothing of an endpoint.
        if (!/\.([cm]?[jt]sx?|json)$/.test(path)) return { contents: 'module.exports = {}' };
        const names = constants.get(path);
        if (!names) return undefined;
        return {
          contents: `${await readFile(path, 'utf8')}\nexport const ${EXPORT} = [${names.join()}];`,
          loader: extname(path) === '.tsx' ? 'tsx' : 'ts',
        };
      });
    },
  };
}

/** A plain import would not do: a constant need not be exported, and its file may import styles. */
async function valuesOf(constants: Constants, folder: string): Promise<unknown[]> {
  const exports = [...constants.keys()].map(
    (file, at) => `export { ${EXPORT} as file${at} } from ${JSON.stringify(file)};`,
  );
  const { outputFiles } = await build({
    stdin: { contents: exports.join(''), resolveDir: folder },
    bundle: true,
    write: false,
    format: 'cjs',
    jsx: 'automatic',
    plugins: [exposing(constants)],
    logLevel: 'silent',
  });
  const module = { exports: {} as Record<string, unknown[]> };
  const run = compileFunction(outputFiles[0]?.text ?? '', ['module', 'require']);
  run(module, createRequire(import.meta.url));
  return Object.values(module.exports).flat();
}

function isEndpoint(value: unknown): value is Endpoint {
  const { method, path, response } = (value ?? {}) as Partial<Endpoint>;
  return typeof method === 'string' && typeof path === 'string' && !!response?._zod;
}

/** The answer that a remote reads from each of its endpoints, by `METHOD /path`. */
export async function usedEndpoints(
  constants: Constants,
  folder: string,
): Promise<ReleaseDescription['endpoints']> {
  if (constants.size === 0) return {};
  const endpoints = (await valuesOf(constants, folder))
    .flatMap((value): unknown[] => (isEndpoint(value) ? [value] : Object.values(value ?? {})))
    .filter(isEndpoint);

  const nameOf = ({ method, path }: Endpoint): string => `${method} ${path}`;
  return Object.fromEntries(
    [...new Set(endpoints.map(nameOf))].sort().map((name) => {
      // Two parts of a remote may each read their own fields of one answer.
      const readings = endpoints
        .filter((endpoint) => nameOf(endpoint) === name)
        .map((endpoint) => JSON.stringify(describeAnswer(endpoint, 'read')));
      const allOf = [...new Set(readings)]
        .sort()
        .map((json) => JSON.parse(json) as Record<string, unknown>);
      return [name, allOf.length > 1 ? { allOf } : { ...allOf[0] }];
    }),
  );
}
