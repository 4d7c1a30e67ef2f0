import type { ProductNames } from '../../../../catalog';
import { BadRecord, quote } from '../../reading/problems';
import { keyOf } from './product-lookup';
import type { ProductTranslations } from './product-translations';

interface Term {
  text: string;
  record: number;
}

export interface OptionGlossary {
  add(kind: 'name' | 'value', english: string, term: Term): void;
  /** Translates the file's own products, and fills the gaps of all others. */
  applyTo(products: ProductNames[], translations: ProductTranslations): void;
}

/** Shopify's export does not say whose option a row is, so options are matched by their English. */
export function createOptionGlossary(): OptionGlossary {
  const terms = { name: new Map<string, Term>(), value: new Map<string, Term>() };

  /** A text that is only partly translated never replaces a stored one. */
  function translate(
    known: Map<string, Term>,
    english: string,
    stored: string,
    replaces: boolean,
  ): Term | undefined {
    const parts = known.has(keyOf(english)) ? [english] : english.split(' / ');
    const found = parts.map((part) => known.get(keyOf(part)));
    const first = found.find(Boolean);
    if (!first || (stored && !(replaces && found.every(Boolean)))) return undefined;
    return { ...first, text: parts.map((part, at) => found[at]?.text ?? part).join(' / ') };
  }

  return {
    add(kind, english, term) {
      const earlier = terms[kind].get(keyOf(english));
      if (earlier && earlier.text !== term.text)
        throw new BadRecord(
          `Record ${earlier.record} translates it as ${quote(earlier.text)}, which is used for every product`,
        );
      if (english && !earlier) terms[kind].set(keyOf(english), term);
    },
    applyTo(products, translations) {
      for (const { id, name, optionName, optionNameAr, variants } of products) {
        const replaces = translations.has(id);
        const option = translate(terms.name, optionName, optionNameAr, replaces);
        const values = variants.flatMap((variant) => {
          const term = translate(terms.value, variant.value, variant.valueAr, replaces);
          return term ? { ...term, id: variant.id } : [];
        });
        const record = (option ?? values[0])?.record;
        if (!record) continue;
        translations.add(id, {
          record,
          label: name,
          texts: { optionNameAr: option?.text },
          values: Object.fromEntries(values.map((value) => [value.id, value.text])),
        });
      }
    },
  };
}
