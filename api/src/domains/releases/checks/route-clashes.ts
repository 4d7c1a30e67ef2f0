import type { ReleaseDescription } from '@afiya/contracts/releases/description';

type Paths = Pick<ReleaseDescription, 'remote' | 'routes' | 'forwards'>;

/** The shell answers these itself, and keeps every unknown first segment for its 404 page. */
const RESERVED =
  /^\/(api|internal|media|releases|session|shell|healthz|livez|readyz|favicon\.\w+|\*|:)(\/|$)/;

/** The router ignores letter case, a final slash and the names of parameters. */
function shapeOf(path: string): string {
  return path
    .toLowerCase()
    .replace(/:[\w-]+/g, ':')
    .replace(/(.)\/$/, '$1');
}

/** A final `*` also answers the path without it, and would lose any other to a parameter. */
function claims(wide: string, other: string): boolean {
  const base = wide.slice(0, -2);
  return (
    base !== '' &&
    wide.endsWith('/*') &&
    other.startsWith(base) &&
    /^(\/[:*])*$/.test(other.slice(base.length))
  );
}

function isClash(first: string, second: string): boolean {
  const [a, b] = [shapeOf(first), shapeOf(second)];
  return a === b || claims(a, b) || claims(b, a);
}

function pathsOf({ routes, forwards }: Paths): string[] {
  return [...routes, ...forwards].map(({ path }) => path);
}

/**
 * The router would pick one of two equal paths without a word, and the other page would vanish. A
 * fixed segment where another remote has a parameter is no clash: it asks for that one address.
 */
export function routeClashes(candidate: Paths, others: readonly Paths[]): string[] {
  const own = pathsOf(candidate);
  const problems = own.flatMap((path, at) => [
    ...(RESERVED.test(shapeOf(path)) ? [`Its route ${path} is reserved for the shell`] : []),
    ...others.flatMap((other) =>
      pathsOf(other)
        .filter((taken) => isClash(path, taken))
        .map((taken) => `Its route ${path} clashes with ${other.remote}'s ${taken}`),
    ),
    ...own
      .slice(0, at)
      .filter((earlier) => shapeOf(earlier) === shapeOf(path))
      .map((earlier) => `Its route ${path} clashes with its own ${earlier}`),
  ]);
  const ids = candidate.routes.map(({ id }) => id);
  const repeated = new Set(ids.filter((id, at) => ids.indexOf(id) !== at));
  return [...problems, ...[...repeated].map((id) => `Two of its routes have the id ${id}`)];
}
