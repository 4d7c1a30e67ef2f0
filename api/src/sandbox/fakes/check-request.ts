import * as z from 'zod/mini';
import { Rejection } from './payment-ledger';

export const filled = (max: number): z.ZodMiniString<string> =>
  z.string().check(z.refine((text) => text !== '' && [...text].length <= max));

export const webAddress = z.url({ protocol: /^https?$/ });

/** Stricter than a browser's, which takes two dots in a row. */
export const emailAddress = z
  .string()
  .check(z.regex(/^[^\s@.]+(\.[^\s@.]+)*@[^\s@.]+(\.[^\s@.]+)+$/));

/** Answers 400 for the first thing that is wrong. `codeOf` gives the provider's code for its path. */
export function checkRequest<Request>(
  schema: z.ZodMiniType<Request>,
  sent: unknown,
  codeOf?: (path: string) => string | undefined,
): Request {
  const result = schema.safeParse(sent);
  if (result.success) return result.data;
  const path = result.error.issues[0]?.path.join('.') || 'body';
  throw new Rejection(400, `${path} is missing or invalid`, codeOf?.(path));
}
