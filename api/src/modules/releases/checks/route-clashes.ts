import type { ReleaseDescription } from '@afiya/contracts/releases/description';

type Paths = Pick<ReleaseDescription, 'remote' | 'routes' | 'forwards'>;

/** The shell answers these itself, and keeps the catch-all for its 404 page. */
const RESERVED = /^\/(api|internal|media|releases|session|shell|healthz|favicon\.\w+|\*)(\/|$)/;

/** The router ignores letter case, a final slash and the names of parameters. */
function shapeOf(path: string): string {
  return path
    .toLowerCase()
    .replace(/:[\w-]+/g, ':')
    .replace(/(.)\/$/, '$1');
}

function pathsOf({ routes, forwards }: Paths): string[] {
  return [...routes, ...forwards].map(({ path }) => path);
}

/** The router would pick one of two equal paths without a word, and the other page would vanish. */
export function routeClashes(candidate: Paths, others: readonly Paths[]): string[] {
  const taken = new Map<string, string>();
  for (const other of others) {
    for (const path of pathsOf(other)) taken.set(shapeOf(path), `${other.remote}'s ${path}`);
  }

  const problems: string[] = [];
  for (const path of pathsOf(candidate)) {
    const shape = shapeOf(path);
    if (RESERVED.test(shape)) problems.push(`Its route ${path} is reserved for the shell`);
    if (taken.has(shape)) problems.push(`Its route ${path} clashes with ${taken.get(shape)}`);
    taken.set(shape, `its own ${path}`);
  }
  const ids = candidate.routes.map(({ id }) => id);
  const repeated = new Set(ids.filter((id, at) => ids.indexOf(id) !== at));
  return [...problems, ...[...repeated].map((id) => `Two of its routes have the id ${id}`)];
}
