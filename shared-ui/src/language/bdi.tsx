import type { Locale } from '@afiya/contracts/i18n/locale';
import { locale } from '@afiya/contracts/i18n/translate';
import type { ReactNode } from 'react';

/**
 * Attributes for a merchant's text or HTML. On an Arabic page, one that has no translation is marked
 * as English, so that it is laid out and read aloud as such.
 */
export function languageOfText(
  text: string,
  around: Locale = locale,
): { lang?: 'en'; dir: 'ltr' | 'rtl' | 'auto' } {
  if (around === 'en') return { dir: 'auto' };
  if (/[\u0600-\u06ff]/.test(text)) return { dir: 'rtl' };
  return { lang: /[a-z]/i.test(text) ? 'en' : undefined, dir: 'ltr' };
}

/** A name or a value from the catalogue, which keeps its own order within any line. */
export function Bdi({ children }: { children: string }): ReactNode {
  return <bdi {...(locale !== 'en' && languageOfText(children))}>{children}</bdi>;
}
