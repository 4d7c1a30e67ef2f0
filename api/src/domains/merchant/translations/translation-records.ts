import { needsArabic, type SharedText, type StoredProduct } from '../../catalog';
import { asName, guard } from '../imports/export/export-cells';
import type { TextOfShop } from './shop-texts';

const TEXTS = [
  'Title',
  'Option Name',
  'Option Value',
  'Summary',
  'Body (HTML)',
  'Ingredients',
  'Directions',
  'Warnings',
] as const;

export const HEADERS = [
  'Kind',
  'Handle',
  'SKU',
  ...TEXTS.flatMap((text) => [text, `${text} (ar)`]),
];

type Pair = [english: string, arabic: string];

export interface TranslationRecord {
  kind: string;
  handle: string;
  sku?: string;
  texts: Partial<Record<(typeof TEXTS)[number], Pair>>;
}

const names = (english: string, arabic: string): Pair => [asName(english), asName(arabic)];

export const hasGap = ({ texts }: TranslationRecord): boolean =>
  Object.values(texts).some((pair) => needsArabic(...pair));

export const cellsOf = ({
  kind,
  handle,
  sku = '',
  texts,
}: TranslationRecord): (string | number)[] =>
  [kind, handle, asName(sku), ...TEXTS.flatMap((text) => texts[text] ?? ['', ''])].map(guard);

export function sharedRecord({
  kind,
  slug,
  name,
  nameAr,
  ...text
}: SharedText | TextOfShop): TranslationRecord {
  return {
    kind,
    handle: slug,
    texts: {
      Title: kind === 'shop' ? [name, nameAr] : names(name, nameAr),
      'Body (HTML)': [text.description, text.descriptionAr],
    },
  };
}

/** One for each variant. The first has the product's own texts too. */
export function productRecords({ row, variants }: StoredProduct): TranslationRecord[] {
  const own: TranslationRecord['texts'] = {
    Title: names(row.name, row.nameAr),
    'Option Name': names(row.optionName, row.optionNameAr),
    Summary: [row.summary, row.summaryAr],
    'Body (HTML)': [row.descriptionHtml, row.descriptionHtmlAr],
    Ingredients: [row.ingredients, row.ingredientsAr],
    Directions: [row.directions, row.directionsAr],
    Warnings: [row.warnings, row.warningsAr],
  };
  return variants.map(({ sku, value, valueAr }, at) => ({
    kind: 'product',
    handle: row.slug,
    sku,
    texts: { ...(at === 0 && own), 'Option Value': names(value, valueAr) },
  }));
}
