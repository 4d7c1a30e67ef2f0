import * as z from 'zod/mini';
import { fieldMessage } from '../i18n/field-message';

/** The largest value of a database's `integer`. */
export const MAX_ID = 2_147_483_647;
export const MAX_DIRHAMS = 1_000_000;

export const idField = z.int().check(z.gte(1), z.lte(MAX_ID));

const amountMessage = fieldMessage('Must be from 0 to {max} dirhams, with at most two decimals', {
  max: MAX_DIRHAMS,
});

export const dirhamsField = z.number(amountMessage).check(
  z.gte(0, amountMessage),
  z.lte(MAX_DIRHAMS, amountMessage),
  z.refine((amount) => Math.abs(amount * 100 - Math.round(amount * 100)) < 1e-6, amountMessage),
);

/** Text without the spaces around it. It may be empty unless `whenEmpty` says why not. */
export function textField(maxLength: number, whenEmpty?: string): z.ZodMiniString<string> {
  return z
    .string(whenEmpty)
    .check(
      z.trim(),
      z.maxLength(maxLength, fieldMessage('Must be at most {max} characters', { max: maxLength })),
      ...(whenEmpty ? [z.minLength(1, whenEmpty)] : []),
    );
}
