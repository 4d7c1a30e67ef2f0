import type { Translate } from '@afiya/contracts/i18n/format-message';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { translatorFor } from '@afiya/contracts/i18n/translator';
import sharedCatalog from '@afiya/contracts/locales/ar.po';
import catalog from '../../locales/ar.po';

/** Its `locale` is for what is not a message: names, amounts, dates and links. */
export type Translator = Translate & { readonly locale: Locale };

/**
 * Words whose reader is not known yet. A string is looked up as it stands, so mark it with `msg`.
 * One that has no translation, such as an operator's refusal, is left as it is.
 */
export type Wording = string | ((t: Translator) => string);

const create = (locale: Locale): Translator =>
  Object.assign(translatorFor(locale, sharedCatalog, catalog), { locale });

const TRANSLATORS: Record<Locale, Translator> = { en: create('en'), ar: create('ar') };

/** Whether or not the shop offers that language. For a shopper, ask `core.languages`. */
export const translatorOf = (locale: Locale): Translator => TRANSLATORS[locale];

export const english = TRANSLATORS.en;

export function say(t: Translator, wording: Wording): string {
  return typeof wording === 'string' ? t(wording) : wording(t);
}

/** Whole sentences, one after another. */
export function sentences(...parts: Wording[]): Wording {
  return (t) => parts.map((part) => say(t, part)).join('. ');
}
