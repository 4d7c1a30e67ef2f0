import * as z from 'zod/mini';

/**
 * What a channel's schema is made of, as in `slice.schema(shapes)`. Passing zod's own namespace
 * instead would put all of zod, locales included, into the caller's bundle.
 */
export const shapes = {
  array: z.array,
  boolean: z.boolean,
  literal: z.literal,
  nullable: z.nullable,
  number: z.number,
  object: z.object,
  optional: z.optional,
  record: z.record,
  string: z.string,
  union: z.union,
};
