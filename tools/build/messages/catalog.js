// Reads PO files. It is plain JavaScript, since Jest's transform and ESLint use it too.
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { po } from 'gettext-parser';
import { existsSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';

/** @typedef {import('@afiya/contracts/i18n/format-message').Tokens} Tokens */

/** @type {(message: string) => Tokens} */
export const compileMessage = (message) => /** @type {Tokens} */ (compileMessageOrThrow(message));

/** Whether a message needs compiling in English too. @type {(message: string) => boolean} */
export const hasChoices = (message) => /\{\s*\w+\s*,|''|'[{}]/.test(message);

/** The values and tags that a message names. @type {(tokens: Tokens) => string[]} */
function namesIn(tokens) {
  return tokens.flatMap((token) => {
    if (typeof token === 'string') return token.match(/<\/?\w+>/g) ?? [];
    const [name, type, choices] = token;
    if (type && typeof choices !== 'object')
      throw new Error(`Format {${name}} in code, since "${type}" differs between browsers`);
    if (typeof choices === 'object' && !choices.other)
      throw new Error(`{${name}} needs an "other" form`);
    const forms = Object.values(choices ?? {}).filter(Array.isArray);
    return [`{${name}}`, ...forms.flatMap(namesIn)];
  });
}

/** @type {(id: string, text: string) => Tokens} */
function compileTranslation(id, text) {
  const tokens = compileMessage(text);
  const [wanted, given] = [namesIn(compileMessage(id)), namesIn(tokens)];
  const unknown = given.find((name) => !wanted.includes(name));
  const missing = wanted.find((name) => !given.includes(name));
  if (unknown) throw new Error(`It has ${unknown}, which the English lacks`);
  if (missing) throw new Error(`It lacks ${missing}`);
  return tokens;
}

/** @type {(source: string, file: string) => import('gettext-parser').GetTextTranslations} */
export function parsePo(source, file) {
  const text = source.replace(/^\uFEFF/, '');
  // The parser reads on past a missing quote, and would take the next message for part of this one.
  const broken = text
    .split(/\r?\n/)
    .findIndex((line) => !/^\s*(#.*|((msg\w+(\[\d\])?\s*)?"([^"\\]|\\.)*"\s*)?)$/.test(line));
  try {
    if (broken >= 0) throw new Error(`Line ${broken + 1} is not a comment or a quoted text`);
    return po.parse(text, { validation: true });
  } catch (cause) {
    const { message } = /** @type {Error} */ (cause);
    throw new Error(`${relative('.', file)} is not a valid PO file. ${message}`, { cause });
  }
}

/**
 * Compiles a PO file into a `Catalog`. A message that is empty or marked fuzzy stays in English.
 * @type {(source: string, file: string) => Record<string, Record<string, Tokens>>}
 */
export function compileCatalog(source, file) {
  const entries = Object.values(parsePo(source, file).translations[''] ?? {});
  /** @type {Record<string, Tokens>[]} */
  const [english = {}, translated = {}] = [];
  for (const { msgid, msgid_plural, msgstr, comments } of entries.filter((each) => each.msgid)) {
    try {
      if (msgid_plural) throw new Error('Write a plural in ICU form, not with msgid_plural');
      if (hasChoices(msgid)) english[msgid] = compileMessage(msgid);
      if (msgstr[0] && !comments?.flag?.includes('fuzzy'))
        translated[msgid] = compileTranslation(msgid, msgstr[0]);
    } catch (cause) {
      const { message } = /** @type {Error} */ (cause);
      throw new Error(`${relative('.', file)}, message "${msgid}": ${message}`, { cause });
    }
  }
  return { [basename(file, '.po')]: translated, en: english };
}

/** The PO file that a source file's messages belong in: the nearest `locales` above it. */
export function catalogFileOf(/** @type {string} */ file, locale = 'ar') {
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    const found = join(folder, 'locales', `${locale}.po`);
    if (existsSync(found)) return found;
    if (existsSync(join(folder, 'package.json'))) break;
  }
  return undefined;
}
