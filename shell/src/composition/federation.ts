import * as core from '@module-federation/runtime-core';
import { sharedModules } from './shared-modules';

/** What a remote's entry script, or its server file, evaluates to. */
export interface Container {
  init(shareScope: object, initScope: unknown[]): unknown;
  get(module: string): Promise<() => unknown>;
}

// Remotes are built without a federation runtime of their own, and look for it here.
Object.assign(globalThis, { _FEDERATION_RUNTIME_CORE: core });

const host = new core.ModuleFederation({
  name: 'afiya_shell',
  remotes: [],
  shareStrategy: 'loaded-first',
  shared: Object.fromEntries(
    Object.entries(sharedModules).map(([name, module]) => [
      name,
      {
        version: SHARED_VERSIONS[name.replace('/jsx-runtime', '')],
        lib: () => module,
        shareConfig: { singleton: true, requiredVersion: false },
      },
    ]),
  ),
});

/**
 * Gives a container the shell's React, router, emotion and platform. A container writes into the
 * scope that it is given, so each gets a copy: no remote can then offer a module to another, and a
 * retired release leaves nothing behind.
 */
export async function connect(container: Container): Promise<Container> {
  const scope = Object.entries(host.shareScopeMap.default ?? {}).map(([name, versions]) => [
    name,
    Object.fromEntries(
      Object.entries(versions).map(([version, shared]) => [version, { ...shared, useIn: [] }]),
    ),
  ]);
  await container.init(Object.fromEntries(scope) as object, []);
  return container;
}
