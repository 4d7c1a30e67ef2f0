import { cleanDescription, plainText, type ArabicTexts } from '../../../../catalog';
import { readList, readName } from '../../reading/cells';
import { BadRecord, quote } from '../../reading/problems';
import type { SharedInput } from '../import-format';
import type { ArabicRecord } from './arabic-columns';

/** As the product's form has them. */
const MAX_LENGTH = { summary: 20_000, description: 500_000, text: 50_000 };
/** UTF-8 that was read as Windows-1252, or bytes that were no text. */
const GARBLED = /[ØÙ][^\0-\x7f][ØÙ]|\uFFFD/;

/** A blank cell changes nothing, and neither does one that cleaning leaves empty. */
function arabic(cell: string | undefined, read: (cell: string) => string): string | undefined {
  if (!cell) return undefined;
  if (GARBLED.test(cell) || (cell.includes('??') && !/\p{Script=Arabic}/u.test(cell)))
    throw new BadRecord(
      `Its Arabic has lost its letters: ${quote(cell)}. Save the file as "CSV UTF-8" or .xlsx`,
    );
  return read(cell) || undefined;
}

function within(most: number, what: string, text: string): string {
  if (text.length <= most) return text.replace(/\r\n?/g, '\n');
  throw new BadRecord(`The Arabic ${what} is longer than ${most} characters`);
}

export const arabicName = (cell: string | undefined, what: string): string | undefined =>
  arabic(cell, (text) => readName(text, `Arabic ${what}`));

/** Pages show it as it stands, so markup is taken out. */
export const arabicText = (
  cell: string | undefined,
  what: string,
  most = MAX_LENGTH.text,
): string | undefined =>
  arabic(cell, (text) =>
    within(most, what, /<\/?[a-z][^<>]*>/i.test(text) ? plainText(text) : text),
  );

/** An option that is not translated keeps its English place, as in "شوكولاتة / 900 g". */
function joinOptions(
  cells: (string | undefined)[],
  english = '',
  what: string,
): string | undefined {
  const parts = cells.map((cell) => arabicName(cell, what));
  if (!parts.some(Boolean)) return undefined;
  if (parts[0]?.includes(' / ') && !parts[1]) return parts[0];
  const others = english.split(' / ');
  return parts.flatMap((part, at) => part ?? (others[at] || [])).join(' / ');
}

/** What a record says of its product. `optionName` is the product's, in English. */
export function readArabicTexts(record: ArabicRecord, optionName?: string): ArabicTexts {
  const { option1NameAr, option2NameAr, option3NameAr } = record;
  return {
    nameAr: arabicName(record.titleAr, 'title'),
    summaryAr: arabicText(record.summaryAr, 'summary', MAX_LENGTH.summary),
    descriptionHtmlAr: arabic(record.descriptionAr, (text) =>
      within(MAX_LENGTH.description, 'description', cleanDescription(text)),
    ),
    ingredientsAr: arabicText(record.ingredientsAr, 'list of ingredients'),
    directionsAr: arabicText(record.directionsAr, 'text of the directions'),
    warningsAr: arabicText(record.warningsAr, 'text of the warnings'),
    optionNameAr:
      arabicName(record.optionNameAr, 'option name') ??
      joinOptions([option1NameAr, option2NameAr, option3NameAr], optionName, 'option name'),
  };
}

/** What it says of its variant, whose value is `english`. One without options has nothing to translate. */
export function readArabicValue(record: ArabicRecord, english?: string): string | undefined {
  if (english === '') return undefined;
  return (
    arabicName(record.optionAr, 'option value') ??
    joinOptions([record.option1Ar, record.option2Ar, record.option3Ar], english, 'option value')
  );
}

/** What it says of the brand, the category and the tags that its product has in English. */
export function readArabicLabels(
  record: ArabicRecord,
  english: { brand?: string; category?: string | null; tags?: string[] },
): SharedInput[] {
  const tags = arabic(record.tagsAr, (cell) => cell.replaceAll('،', ','));
  const tagsAr = readList(tags ?? '', ',', 'Arabic tag');
  if (tags && tagsAr.length !== english.tags?.length)
    throw new BadRecord('Its Arabic tags cannot be paired: list one for each in its column "Tags"');
  const pairs = [
    ['brand', english.brand, arabicName(record.vendorAr, 'vendor')] as const,
    ['category', english.category, arabicName(record.typeAr, 'type')] as const,
    ...tagsAr.map((nameAr, at) => ['tag', english.tags?.[at], nameAr] as const),
  ];
  return pairs.flatMap(([kind, name, nameAr]) =>
    name && nameAr ? { record: record.number, kind, name, nameAr, mayBeNew: true } : [],
  );
}
