import * as z from 'zod/mini';
import { fieldMessage } from '../i18n/field-message';

export const MAX_PER_PAGE = 100;
export const MAX_PAGE = 100_000;

/** A whole number in a query string. */
export function wholeNumber(min: number, max: number): z.ZodMiniType<number, number | string> {
  const message = fieldMessage('Must be a whole number from {min} to {max}', { min, max });
  return z.pipe(
    z.coerce.number<number | string>(message),
    z.int(message).check(z.gte(min, message), z.lte(max, message)),
  );
}

export const pagingQuery = {
  page: z.optional(wholeNumber(1, MAX_PAGE)),
  per_page: z.optional(wholeNumber(1, MAX_PER_PAGE)),
};

export const pageMetaSchema = z.object({
  current_page: z.number(),
  last_page: z.number(),
  per_page: z.number(),
  total: z.number(),
});

export type PageMeta = z.infer<typeof pageMetaSchema>;
