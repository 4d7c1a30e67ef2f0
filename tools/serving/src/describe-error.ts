const DEEPEST_CAUSE = 5;

/**
 * What a log may hold of an error: only what names the fault. Its other properties can hold a
 * request or a row, and the message of a failed query quotes the query's values.
 */
export function describeError(error: unknown, depth = 0): object | undefined {
  if (depth > DEEPEST_CAUSE) return undefined;
  if (typeof error !== 'object' || error === null) return { message: String(error) };
  const { name, message, code, stack, cause } = error as NodeJS.ErrnoException;
  const inner = cause ? describeError(cause, depth + 1) : undefined;
  if ('query' in error && 'params' in error && cause) return { ...inner, query: error.query };
  return { type: name, message, code, stack, cause: inner };
}
