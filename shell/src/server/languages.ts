import { directionOf, splitLocale, type Locale } from '@afiya/contracts/i18n/locale';
import { translatorFor, type Catalog } from '@afiya/contracts/i18n/translator';
import type { Release } from '@afiya/contracts/releases/registry';
import type { Language } from '@afiya/platform/host';
import { platformMessages } from '@afiya/platform/messages';
import browserMessages from '../locales/ar.po';
import serverMessages from './locales/ar.po';

const languageFor = (locale: Locale): Language => ({
  locale,
  t: translatorFor(locale, platformMessages, browserMessages, serverMessages),
});

export const LANGUAGES: Record<Locale, Language> = { en: languageFor('en'), ar: languageFor('ar') };

/** What a page in that language sends to its browser. */
export const BROWSER_MESSAGES: Catalog = { ar: { ...platformMessages.ar, ...browserMessages.ar } };

/** For an answer that is not a rendered page: by the address's prefix, or by a call's `locale`. */
export function languageOfRequest({ url }: { url: string }): Language {
  return LANGUAGES[/[?&]locale=ar(&|$)/.test(url) ? 'ar' : splitLocale(url)[0]];
}

export const hasLocale = ({ description }: Release, locale: Locale): boolean =>
  description.locales?.includes(locale) ?? false;

export const htmlTag = (locale: Locale): string =>
  `<html lang="${locale}" dir="${directionOf(locale)}">`;
