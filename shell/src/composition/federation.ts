import { sharedModules } from './shared-modules';

/** What a remote's entry script, or its server file, evaluates to. */
export interface Container {
  init(shareScope: object, initScope: unknown[]): unknown;
  get(module: string): Promise<() => unknown>;
}

/** A module that is loaded already, as both webpack's containers and Module Federation 2's read it. */
function provided(version: string, module: object): object {
  const lib = (): object => module;
  const shareConfig = { singleton: true, requiredVersion: false };
  return {
    version,
    lib,
    get: async () => lib,
    loaded: true,
    from: 'afiya_shell',
    scope: ['default'],
    deps: [],
    useIn: [],
    shareConfig,
    strategy: 'loaded-first',
  };
}

/**
 * Gives a container the shell's React, router, emotion and platform. A container writes into the
 * scope that it is given, so each gets its own: no remote can then offer a module to another, and a
 * retired release leaves nothing behind.
 */
export async function connect(container: Container): Promise<Container> {
  const scope = Object.entries(sharedModules).map(([name, module]) => {
    const version = SHARED_VERSIONS[name.replace('/jsx-runtime', '')] ?? '';
    return [name, { [version]: provided(version, module) }];
  });
  await container.init(Object.fromEntries(scope) as object, []);
  return container;
}
