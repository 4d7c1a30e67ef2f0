import type { FastifyRequest } from 'fastify';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { english, translatorOf, type Translator } from './translator';

/** The languages that the shop offers. They are kept in memory, since every call asks. */
export interface Languages {
  offer(locales: readonly Locale[]): void;
  /** For a tag such as `ar`, `AR` or `ar-AE`. Any that the shop does not offer means English. */
  of(tag: string): Translator;
  /** By `?locale=` alone, so that an answer depends on nothing that a cache does not see. */
  ofCall(request: Pick<FastifyRequest, 'url' | 'query'>): Translator;
}

export function createLanguages(): Languages {
  let offered: readonly Locale[] = [];

  const of: Languages['of'] = (tag) => {
    const code = tag.split(/[-_]/, 1)[0]?.toLowerCase();
    return translatorOf(offered.find((locale) => locale === code) ?? 'en');
  };

  return {
    of,
    offer: (locales) => void (offered = locales),
    ofCall({ url, query }) {
      const given = (query as { locale?: string | string[] } | null | undefined)?.locale;
      if (!given || url.startsWith('/api/operator/')) return english;
      return of([given].flat().at(-1) ?? '');
    },
  };
}
