/**
 * The same limit as the API's. A body nested far deeper could not even be serialised to pass it on.
 */
export const MAX_DEPTH = 16;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}
