import { stemOf, wordsOf } from './tokenize';

/** Names for the same thing. They say nothing of what a product is good for. */
const GROUPS = [
  ['vitamin', 'فيتامين'],
  ['multivitamin', 'multi vitamin', 'ملتي فيتامين', 'مالتي فيتامين', 'فيتامينات متعددة'],
  ['vitamin c', 'ascorbic acid', 'فيتامين سي', 'فيتامين ج'],
  ['vitamin d', 'cholecalciferol', 'فيتامين د', 'فيتامين دال', 'فيتامين دي'],
  ['b12', 'cobalamin', 'methylcobalamin', 'ب12', 'بي 12'],
  ['folate', 'folic acid', 'حمض الفوليك'],
  ['biotin', 'b7', 'بيوتين'],
  ['omega 3', 'fish oil', 'اوميغا 3', 'اوميجا 3', 'زيت السمك'],
  ['omega', 'اوميغا', 'اوميجا'],
  ['coq10', 'coenzyme q10', 'ubiquinone', 'ubiquinol'],
  ['turmeric', 'curcumin', 'haldi', 'كركم'],
  ['black seed', 'blackseed', 'nigella', 'kalonji', 'حبة البركة', 'الحبة السوداء'],
  ['ashwagandha', 'withania', 'اشواغاندا', 'اشواجندا'],
  ['apple cider vinegar', 'acv', 'خل التفاح'],
  ['probiotic', 'live cultures', 'بروبيوتيك'],
  ['sunscreen', 'sun cream', 'sunblock', 'spf', 'واقي شمس'],
  ['moisturiser', 'moisturizer', 'مرطب'],
  ['cleanser', 'face wash', 'غسول'],
  ['fibre', 'fiber', 'الياف'],
  ['kids', 'children', 'اطفال'],
  ['prenatal', 'pregnancy'],
  ['honey', 'عسل'],
  ['sidr', 'سدر'],
  ['saffron', 'زعفران'],
  ['dates', 'تمر', 'تمور'],
  ['tea', 'شاي'],
  ['oil', 'زيت', 'زيوت'],
  ['collagen', 'كولاجين', 'كولاغين'],
  ['protein', 'بروتين'],
  ['creatine', 'كرياتين'],
  ['magnesium', 'مغنيسيوم', 'ماغنسيوم', 'مغنيزيوم', 'مغنسيوم'],
  ['calcium', 'كالسيوم'],
  ['zinc', 'زنك'],
  ['iron', 'حديد'],
  ['hair', 'شعر'],
  ['skin', 'بشرة'],
  ['sleep', 'نوم'],
  ['serum', 'سيروم'],
  ['cream', 'creme', 'كريم'],
  ['shampoo', 'شامبو'],
  ['organic', 'عضوي'],
  ['gluten', 'غلوتين', 'جلوتين'],
  ['sugar', 'سكر'],
  ['caffeine', 'كافيين'],
  ['lactose', 'لاكتوز'],
  ['alcohol', 'كحول'],
  ['paraben', 'بارابين'],
  ['sulphate', 'sulfate', 'سلفات', 'كبريتات'],
  ['fragrance', 'perfume', 'عطر', 'عطور'],
  ['soy', 'soya', 'صويا'],
  ['aluminium', 'aluminum'],
  ['gift', 'هدية', 'هدايا'],
].map((group) => group.map((name) => wordsOf(name).map(stemOf)));

const PHRASES = GROUPS.flatMap((group) =>
  group.map((phrase) => ({ phrase, synonyms: group.filter((other) => other !== phrase) })),
).sort((a, b) => b.phrase.length - a.phrase.length);

/** The names of one word, each with the other names of its group. */
export const SYNONYMS = new Map(
  PHRASES.flatMap(({ phrase: [word, ...more], synonyms }) =>
    word && more.length === 0 ? [[word, synonyms] as const] : [],
  ),
);

/** A run of a query's words, and the other runs that would do as well. */
export interface SearchConcept {
  phrase: string[];
  synonyms: string[][];
}

/** Splits stemmed words into notions, taking the longest known phrase at each step. */
export function conceptsOf(
  words: string[],
  taught?: ReadonlyMap<string, SearchConcept[]>,
): SearchConcept[] {
  const [first] = words;
  if (first === undefined) return [];
  const known = [...PHRASES, ...(taught?.get(first) ?? [])].filter(({ phrase }) =>
    phrase.every((word, place) => word === words[place]),
  );
  const length = Math.max(1, ...known.map(({ phrase }) => phrase.length));
  const synonyms = known.flatMap((each) => (each.phrase.length === length ? each.synonyms : []));
  return [{ phrase: words.slice(0, length), synonyms }, ...conceptsOf(words.slice(length), taught)];
}
