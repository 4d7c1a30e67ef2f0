import { plainText, type ProductInput, type StoredProduct } from '../../../catalog';
import { MAX_SUMMARY_LENGTH, type ReadProduct } from '../formats/import-format';
import { truncate } from '../reading/cells';

const TEXTS = [
  'name',
  'optionName',
  'summary',
  'descriptionHtml',
  'ingredients',
  'directions',
  'warnings',
  'tags',
  'dietary',
] as const;

/** Roughly what Windows-1252 lacks, and Excel's plain "CSV" therefore saves as "?". */
const BEYOND_LATIN = /[^\0-\xffŒœŠšŸŽžƒˆ˜–—‘’‚“”„†‡•…‰‹›€™]/;
const marksIn = (text: string): number => text.split('?').length - 1;

const hasLostLetters = (text: string, stored: string): boolean =>
  marksIn(text) > marksIn(stored) && BEYOND_LATIN.test(stored) && !BEYOND_LATIN.test(text);

/** "S", in a file that has no column for the colour of "S / Red". */
const isCutFrom = (text: string, stored: string): boolean =>
  stored.toLowerCase().startsWith(`${text.toLowerCase()} / `);

/** The input without the texts that are only a damaged copy of what is stored. */
export function keepStoredValues(
  { input, mayLackOptions }: ReadProduct,
  { row, variants }: StoredProduct,
): { input: ProductInput; lostLetters: boolean } {
  const kept = { ...input };
  // A description that was only ever made of the summary goes on following it.
  if (
    input.descriptionIfNone &&
    truncate(plainText(row.descriptionHtml), MAX_SUMMARY_LENGTH).trim() === row.summary
  )
    kept.descriptionHtml = input.descriptionIfNone;
  const lost = [
    ...TEXTS.filter((key) => hasLostLetters(String(input[key] ?? ''), String(row[key]))),
    ...(['brand', 'categories'] as const).filter((key) => String(input[key]).includes('??')),
  ];
  for (const key of lost) kept[key] = undefined;
  if (mayLackOptions && isCutFrom(kept.optionName ?? '', row.optionName)) delete kept.optionName;

  let lostLetters = lost.length > 0;
  const values = variants.map(({ value }) => value);
  const known = new Set(values.map((value) => value.toLowerCase()));
  kept.variants = input.variants.map((variant) => {
    const { value } = variant;
    if (!value || known.has(value.toLowerCase())) return variant;
    const isLost = value.includes('?') && values.some((each) => hasLostLetters(value, each));
    const isCut = mayLackOptions && values.some((each) => isCutFrom(value, each));
    lostLetters ||= isLost;
    // Without its name, a variant is found by its SKU or the product is refused.
    return isLost || isCut ? { ...variant, value: undefined } : variant;
  });
  return { input: kept, lostLetters };
}
