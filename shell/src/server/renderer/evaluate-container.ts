import { compileFunction } from 'node:vm';
import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import { SERVER_CONTAINER, WEB_URL_NAME } from '@afiya/contracts/releases/layout';
import type { Release } from '@afiya/contracts/releases/registry';
import { connect, type Container } from '../../composition/federation';

export type ExposedModules = ReadonlyMap<string, object>;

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

/** Runs a release's server code and imports all of its modules, so that none can fail later. */
export async function evaluateContainer(
  code: string,
  { description, release, base_url }: Release,
): Promise<ExposedModules> {
  const filename = `${description.remote}/${release}/${SERVER_CONTAINER}`;
  const module = { exports: {} };
  const run = compileFunction(code, ['module', 'exports', 'require', WEB_URL_NAME], { filename });
  withoutGlobalInstance(
    () => void run.call(module.exports, module, module.exports, refuseRequire, `${base_url}web/`),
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
