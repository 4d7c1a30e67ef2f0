import type { Locale } from './locale';

type Choices = { readonly offset?: number } & { readonly [form: string]: Tokens | undefined };
type Token = string | readonly [name: string, type?: string, choices?: Choices | string];
/** An ICU message as Lingui compiles it. */
export type Tokens = readonly Token[];

/** Compiled messages by their English text. */
export type Messages = Readonly<Record<string, Tokens | undefined>>;
export type MessageValues = Readonly<Record<string, string | number>>;
export type Translate = (message: string, values?: MessageValues) => string;

/** Keeps a name, a phone number or a reference in its own order within a right-to-left sentence. */
export function isolate(locale: Locale, text: string | number): string {
  return locale === 'ar' && /[a-z+]|\d[ -]\d/i.test(`${text}`) ? `\u2068${text}\u2069` : `${text}`;
}

/** Enough for a message that has only `{names}`, so that English needs no compiler at run time. */
const plainTokens = (message: string): Tokens =>
  message.split(/\{(\w+)\}/).map((part, at) => (at % 2 ? [part] : part));

/** Making one takes far longer than formatting a message. */
const pluralRules: Record<string, Intl.PluralRules> = {};

function format(tokens: Tokens, locale: Locale, values: MessageValues, count?: number): string {
  const parts = tokens.map((token) => {
    if (typeof token === 'string') return token === '#' ? (count ?? token) : token;
    const [name, type, choices] = token;
    const value = values[name] ?? `{${name}}`;
    if (typeof choices !== 'object') return isolate(locale, value);

    const number = type === 'select' ? count : Number(value) - (choices.offset ?? 0);
    const rules = (pluralRules[locale + type] ??= new Intl.PluralRules(locale, {
      type: type === 'plural' ? 'cardinal' : 'ordinal',
    }));
    const form = type === 'select' ? 'other' : rules.select(number ?? 0);
    const chosen = [choices[value], choices[form], choices.other].find(Array.isArray);
    return format((chosen ?? []) as Tokens, locale, values, number);
  });
  return parts.join('');
}

/** `english` is the compiled form of a message with a plural or a select, for when it has no translation. */
export function formatMessage(
  locale: Locale,
  messages: Messages,
  message: string,
  values: MessageValues = {},
  english = plainTokens(message),
): string {
  const translated = messages[message];
  return Array.isArray(translated)
    ? format(translated as Tokens, locale, values)
    : format(english, 'en', values);
}
