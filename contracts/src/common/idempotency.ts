import * as z from 'zod/mini';
import { fieldMessage } from '../i18n/field-message';
import { defineEndpoint } from './endpoint';
import { FIRST_ANSWER_PATH } from './idempotency-header';

/** Long enough not to be guessed, since a guest's key is all that tells guests apart. */
export const idempotencyKeyField = z
  .string()
  .check(
    z.regex(/^[\w-]{16,100}$/, fieldMessage('Must be 16 to 100 random letters, digits or hyphens')),
  );

export const findFirstAnswer = defineEndpoint({
  method: 'POST',
  path: FIRST_ANSWER_PATH,
  summary: 'What the write with this idempotency key answered, or null if none went through',
  access: 'public',
  body: z.object({ key: idempotencyKeyField }),
  response: z.object({ data: z.unknown() }),
});
