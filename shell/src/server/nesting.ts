/** The API's own limit. Far beyond it, a body could not even be written out again to be passed on. */
export const MAX_DEPTH = 16;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}
