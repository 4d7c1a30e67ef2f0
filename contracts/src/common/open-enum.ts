import * as z from 'zod/mini';

/** An enum in an answer: a value that is new to this reader becomes `unknown`, not an error. */
export function openEnum<const Value extends string>(
  values: readonly Value[],
): z.ZodMiniType<Value | 'unknown'> {
  return z.catch(z.literal<readonly (Value | 'unknown')[]>([...values, 'unknown']), 'unknown');
}
