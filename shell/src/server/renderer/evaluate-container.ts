import type { Locale } from '@afiya/contracts/i18n/locale';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import { LOCALE_NAME, SERVER_CONTAINER, WEB_URL_NAME } from '@afiya/contracts/releases/layout';
import type { Release } from '@afiya/contracts/releases/registry';
import { compileFunction } from 'node:vm';
import { connect, type Container } from '../../composition/federation';
import '../../federation-runtime/main';

export type ExposedModules = ReadonlyMap<string, object>;
type Compiled = (...given: unknown[]) => unknown;

function refuseRequire(name: string): never {
  throw new Error(`It requires ${name}, but a remote's code must also run in a browser`);
}

/**
 * A container registers its federation instance in a global list. It would stay there for ever, and
 * the remote's next release would reuse it. So the container runs with an empty list, which is then
 * discarded.
 */
function withoutGlobalInstance<T>(evaluate: () => T): T {
  const federation = globalThis.__FEDERATION__;
  const { __INSTANCES__, __SHARE__ } = federation;
  Object.assign(federation, { __INSTANCES__: [], __SHARE__: {} });
  try {
    return evaluate();
  } finally {
    Object.assign(federation, { __INSTANCES__, __SHARE__ });
  }
}

function expectedExports(description: ReleaseDescription): [string, string][] {
  const { routes, fills, actions = [], preload } = description;
  return [
    ...routes.map(({ module }): [string, string] => [module, 'Page']),
    ...routes.flatMap(({ loader }): [string, string][] => (loader ? [[loader, 'loader']] : [])),
    ...fills.map(({ module }): [string, string] => [module, 'Fill']),
    ...actions.map(({ module }): [string, string] => [module, 'action']),
    ...(preload ? [[preload, 'preload'] as [string, string]] : []),
  ];
}

/**
 * Compiles a release's server code. The result runs it for one language and imports all of its
 * modules, so that none can fail later. Each run has module state of its own.
 */
export function compileContainer(
  code: string,
  release: Release,
): (locale: Locale) => Promise<ExposedModules> {
  const filename = `${release.description.remote}/${release.release}/${SERVER_CONTAINER}`;
  const run = compileFunction(code, ['module', 'exports', 'require', WEB_URL_NAME, LOCALE_NAME], {
    filename,
  }) as Compiled;
  return (locale) => evaluate(run, release, locale);
}

async function evaluate(
  run: Compiled,
  { description, base_url }: Release,
  locale: Locale,
): Promise<ExposedModules> {
  const module = { exports: {} };
  withoutGlobalInstance(
    () =>
      void run.call(
        module.exports,
        module,
        module.exports,
        refuseRequire,
        `${base_url}web/`,
        locale,
      ),
  );
  const container = await connect(module.exports as Container);

  const modules = new Map<string, object>();
  for (const [name, wanted] of expectedExports(description)) {
    const exposed = modules.get(name) ?? ((await container.get(name))() as object);
    if (!Reflect.get(exposed, wanted)) throw new Error(`${name} does not export ${wanted}`);
    modules.set(name, exposed);
  }
  return modules;
}
