import * as z from 'zod/mini';
import { textField } from '../common/fields';

export const MAX_URL_LENGTH = 2000;

const nameMessage =
  'Must be up to 40 lower-case letters, digits and hyphens, starting with a letter';

export const nameField = z
  .string(nameMessage)
  .check(z.regex(/^[a-z][a-z0-9-]{0,39}$/, nameMessage));

export const nameParams = z.object({ name: nameField });

function isCallable(text: string): boolean {
  try {
    const { username, password } = new URL(text);
    return /^https?:\/\/[^\s#]+$/i.test(text) && !username && !password;
  } catch {
    return false;
  }
}

/** An address that the shop itself will call. */
export const urlField = textField(MAX_URL_LENGTH, 'Required').check(
  z.refine(isCallable, 'Must be an http or https address, with no user name, password or #'),
);

/** At least one of the choices. Repeats are dropped. */
export function someOf<Choice extends string>(
  choices: readonly Choice[],
  whenEmpty: string,
): z.ZodMiniType<Choice[], Choice[]> {
  return z.array(z.enum(choices, `Must be one of ${choices.join(', ')}`), whenEmpty).check(
    z.minLength(1, whenEmpty),
    z.overwrite((chosen) => [...new Set(chosen)]),
  );
}
