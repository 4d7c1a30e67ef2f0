import type * as z from 'zod/mini';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Translator } from '../language/translator';

type Issue = Parameters<z.core.$ZodErrorMap>[0];
type Bound = Extract<Issue, { code: 'too_big' | 'too_small' }>;

const KINDS: Record<string, string> = {
  string: msg('Must be text'),
  number: msg('Must be a number'),
  int: msg('Must be a whole number'),
  boolean: msg('Must be true or false'),
  array: msg('Must be a list'),
};

const BOUNDS = {
  too_big: {
    string: msg('Must be at most {max} characters'),
    array: msg('Must be at most {max} items'),
    inclusive: msg('Must be at most {max}'),
    exclusive: msg('Must be less than {max}'),
  },
  too_small: {
    string: msg('Must be at least {min} characters'),
    array: msg('Must be at least {min} items'),
    inclusive: msg('Must be at least {min}'),
    exclusive: msg('Must be more than {min}'),
  },
};

function boundMessage({ code, origin, inclusive }: Bound): string {
  if (origin === 'string') return BOUNDS[code].string;
  if (origin === 'array') return BOUNDS[code].array;
  return BOUNDS[code][inclusive ? 'inclusive' : 'exclusive'];
}

/** Says what is wrong with a value, wherever its schema has no sentence of its own. */
export function validationMessage(issue: Issue, t: Translator): string {
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined) return t('Required');
      return t(KINDS[issue.expected] ?? msg('Must be a set of named values'));
    case 'too_big':
      return t(boundMessage(issue), { max: String(issue.maximum) });
    case 'too_small':
      return t(boundMessage(issue), { min: String(issue.minimum) });
    case 'invalid_value':
      return t('Must be one of {values}', { values: issue.values.map(String).join(', ') });
    case 'unrecognized_keys':
      return t('The shop does not know {keys}', {
        keys: issue.keys.map((key) => `"${key}"`).join(', '),
      });
    default:
      return t('Must be a valid value');
  }
}
