import type * as z from 'zod/mini';
import { translateFieldMessage } from '@afiya/contracts/i18n/field-message';
import { isolate } from '@afiya/contracts/i18n/format-message';
import { msg } from '@afiya/contracts/i18n/msg';
import { english, say, type Wording } from '../language/translator';
import { invalidField, Refusal } from './refusal';
import { validationMessage } from './validation-messages';

const MAX_DEPTH = 16;
const MAX_ERRORS = 50;
/** NUL and half a surrogate pair: PostgreSQL can store neither. */
const UNSTORABLE = /[\0\p{Cs}]/u;

function checkStorable(value: unknown, path: string[], maxDepth: number): void {
  if (typeof value === 'string' && UNSTORABLE.test(value)) {
    throw invalidField(
      path.join('.') || 'body',
      msg('The text has a character that cannot be stored'),
    );
  }
  if (typeof value !== 'object' || value === null) return;
  if (path.length >= maxDepth) {
    throw invalidField(path[0] ?? 'body', (t) =>
      t('Input can be nested at most {maxDepth} levels deep', { maxDepth }),
    );
  }
  for (const [key, inner] of Object.entries(value)) {
    checkStorable(key, path, maxDepth);
    checkStorable(inner, [...path, key], maxDepth);
  }
}

/** Parses what a caller sent, or refuses it with a message for each field that is wrong. */
export function parseInput<Schema extends z.ZodMiniType>(
  schema: Schema,
  input: unknown,
  maxDepth = MAX_DEPTH,
): z.output<Schema> {
  checkStorable(input, [], maxDepth);
  // Zod takes only text, so each message that it is given is remembered by its English.
  const generic = new Map<string, Wording>();
  const result = schema.safeParse(input, {
    error(issue) {
      const text = validationMessage(issue, english);
      generic.set(text, (t) => validationMessage(issue, t));
      return text;
    },
  });
  if (result.success) return result.data;

  const errors = new Map<string, string[]>();
  for (const { path, message } of result.error.issues.slice(0, MAX_ERRORS)) {
    const field = path.join('.') || 'body';
    errors.set(field, [...new Set([...(errors.get(field) ?? []), message])]);
  }
  const wordingOf = (text: string): Wording =>
    generic.get(text) ?? ((t) => translateFieldMessage(text, t));
  const [field = '', [message = ''] = []] = [...errors][0] ?? [];
  // A message written for shoppers stands alone. A generic one needs its field's name.
  const isGeneric = /^(Required$|Must )/.test(message);
  const first = wordingOf(message);
  const summary: Wording = isGeneric
    ? (t) => `${isolate(t.locale, field)}: ${say(t, first)}`
    : first;
  const fields = [...errors].map(([name, texts]) => [name, texts.map(wordingOf)] as const);
  throw new Refusal(422, 'invalid_input', summary, Object.fromEntries(fields));
}

/** Forms and clients send `price_max=` for a filter that is not set, which must not be read as 0. */
export function withoutBlanks(query: unknown): object {
  return Object.fromEntries(Object.entries(query ?? {}).filter(([, value]) => value !== ''));
}
