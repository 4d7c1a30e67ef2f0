import type { ReleaseDescription } from '@afiya/contracts/releases/description';
import { satisfies } from 'semver';

export interface Supply {
  /** By package name. */
  readonly versions: Record<string, string>;
  /** By the name that a remote imports. */
  readonly modules: Record<string, object>;
}

/** What a release needs of the shell that this one does not have, in words for its team. */
export function unmetRequirements(
  { requires, imports }: Pick<ReleaseDescription, 'requires' | 'imports'>,
  { versions, modules }: Supply,
): string[] {
  const ranges = Object.entries(requires).flatMap(([name, range]) => {
    const version = Object.hasOwn(versions, name) ? versions[name] : undefined;
    if (version && satisfies(version, range)) return [];
    return `It needs ${name} ${range}, but the shell supplies ${version ?? 'none'}`;
  });
  const names = Object.entries(imports).flatMap(([module, wanted]) =>
    wanted
      .filter((name) => name !== 'default' && !(name in (modules[module] ?? {})))
      .map((name) => `It imports ${name} from ${module}, which the shell does not supply`),
  );
  return [...ranges, ...names];
}
