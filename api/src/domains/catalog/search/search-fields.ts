import type { IndexEntry } from '../product-index/index-entry';
import { readAbsences } from './free-from-labels';
import { DENIAL, LABEL, MENTION, NAME } from './match-tiers';
import { SYNONYMS } from './synonyms';
import { stemOf, withoutParticle } from './tokenize';
import type { Field } from './word-index';

export type Texts = Record<'name' | 'brand' | 'labels' | 'variants' | 'text', string>;

/** A search for "vegan" or "nut free" must not find what says that it is neither. */
const DISCLAIMER =
  /\b(?:not|non|unsuitable)[ -](?:(?:suitable|certified) )?(?:for )?(?:(?:vegans?|vegetarians?|halal|kosher|organic|\w+[ -]free)\b(?:,? (?:or|and) |, )?)+/gi;

/** Nor is a «كبسولة نباتية» of fish collagen vegetarian, though the word is the same. */
const ARABIC_DISCLAIMER =
  /(?<=كبسولة )نباتية|(?:غير|ليست?|لا) (?:(?:مناسبة?ا?ً?|[يت]ناسب) )?(?:(?:لل|ال)?نباتي[^\s.،;]*|حلال|عضوي[^\s.،;]*|خال[^\s.،;]* من [^\s.،;]+)/g;

/** One set for each language that the product has, so that neither dilutes the other's score. */
export function textsOf({ product, tags, blurb, ingredients, arabic }: IndexEntry): Texts[] {
  const english = {
    name: product.name,
    brand: product.brand.name,
    labels: [...product.categories.map(({ name }) => name), ...tags.values()].join('; '),
    variants: product.variants.map(({ value, sku }) => `${value}; ${sku}`).join('; '),
    text: `${blurb}; ${ingredients}`,
  };
  if (!arabic) return [english];
  return [
    english,
    {
      name: arabic.name,
      brand: arabic.brand,
      labels: [...arabic.categories, ...arabic.tags].join('; '),
      variants: arabic.values.join('; '),
      text: `${arabic.blurb}; ${arabic.ingredients}`,
    },
  ];
}

const read = (text: string) =>
  readAbsences(text.replace(DISCLAIMER, '; ').replace(ARABIC_DISCLAIMER, '; '));

/** «بزيت» may be "with oil". «بروتين» is known to be protein, and not "with a routine". */
const guessesFrom = (words: string[]): string[] =>
  words.filter(withoutParticle).flatMap((word) => {
    const bare = withoutParticle(word);
    if (!bare || SYNONYMS.has(stemOf(word))) return [];
    return word.startsWith('و') ? [bare, withoutParticle(bare) ?? []].flat() : bare;
  });

/** A name or a label, which can promise that something is absent. */
export function labelFields(text: string, weight: Omit<Field, 'words'>): Field[] {
  const { words, absent, wording } = read(text);
  return [
    { ...weight, words: [...words, ...absent] },
    { ...weight, words: guessesFrom(words), tier: MENTION },
    { ...weight, words: wording, tier: DENIAL },
  ];
}

/** Running text promises nothing: its "no sugar" may be of one ingredient, or of another product. */
function runningFields(text: string): Field[] {
  const { words, wording } = read(text);
  // Lone letters would make "vitamin a" match nearly everything.
  const telling = words.filter(
    (word, at) => word.length > 1 || /^vitamin|فيتامين/.test(words[at - 1] ?? ''),
  );
  const weight = { boost: 0.4, usualLength: 60 };
  return [
    { ...weight, words: [...telling, ...guessesFrom(telling)], tier: MENTION },
    { ...weight, words: wording, tier: DENIAL },
  ];
}

export function fieldsOf({ name, brand, labels, variants, text }: Texts): Field[] {
  return [
    ...labelFields(name, { tier: NAME, boost: 5, usualLength: 4 }),
    ...labelFields(brand, { tier: LABEL, boost: 3, usualLength: 2 }),
    ...labelFields(labels, { tier: LABEL, boost: 2, usualLength: 8 }),
    ...labelFields(variants, { tier: MENTION, boost: 1, usualLength: 8 }),
    ...runningFields(text),
  ];
}
