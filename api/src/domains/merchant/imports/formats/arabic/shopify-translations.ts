import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { batchesOf, type ProductNames } from '../../../../catalog';
import { readName } from '../../reading/cells';
import type { Remark } from '../../reading/findings';
import { BadRecord, unreadableFile } from '../../reading/problems';
import { columnKey, type Sheet, type SheetRecord } from '../../reading/sheet';
import {
  addTo,
  type Format,
  type Gathered,
  type ReadContext,
  type SharedInput,
} from '../import-format';
import { arabicName, arabicText, readArabicTexts } from './arabic-cells';
import { createOptionGlossary } from './option-glossary';
import { keyOf, openLookup, type ProductLookup } from './product-lookup';
import { collectTranslations } from './product-translations';

const COLUMNS = {
  type: ['type'],
  id: ['identification'],
  field: ['field'],
  locale: ['locale'],
  market: ['market'],
  status: ['status'],
  english: ['defaultcontent'],
  arabic: ['translatedcontent'],
};

const NEEDED = [
  'Type',
  'Identification',
  'Field',
  'Locale',
  'Default content',
  'Translated content',
];

type Row = SheetRecord<keyof typeof COLUMNS>;

const OF_PRODUCT = new Map([
  ['title', 'titleAr'],
  ['body_html', 'descriptionAr'],
  ['meta_description', 'summaryAr'],
]);
const OF_OPTIONS = ['product_option', 'product_option_value', 'product_variant'];

const SUBJECTS_BETWEEN_PAUSES = 50;

const NO_PLACE: Remark = [
  'Translations of what the shop takes no Arabic for, such as a theme, a page or a handle',
  'They were not read',
];
const OUTDATED: Remark = [
  'Translations that Shopify marks as outdated',
  'They were read, but their English has changed since',
];
const ONE_MARKET: Remark = [
  'Translations for one market, of a text that has another translation',
  'They were not read',
];

const fieldOf = ({ field = '' }: Row): string => field.toLowerCase();
const englishOf = (rows: Row[], field: string): string =>
  readName(rows.find((row) => fieldOf(row) === field)?.english ?? '', field);

/** The export names a product by Shopify's id, which the shop never learns. Its English does instead. */
function findProduct(rows: Row[], lookup: ProductLookup): ProductNames {
  const [handle, title] = [englishOf(rows, 'handle'), englishOf(rows, 'title')];
  const named = handle && lookup.byHandle(handle);
  const [found, ...rivals] = named ? [named] : title ? lookup.byName(title) : [];
  if (rivals.length > 0)
    throw new BadRecord(`${rivals.length + 1} products have this title, and none its handle`);
  if (found) return found;
  throw new BadRecord(
    handle || title
      ? 'No product has this handle or title. Import the products first'
      : 'The file has no row with the handle or the title of its product',
  );
}

async function gather(sheet: Sheet, context: ReadContext): Promise<Gathered> {
  if (!NEEDED.every((header) => sheet.keys.includes(columnKey(header))))
    throw unreadableFile(`Shopify's translation export needs the columns ${NEEDED.join(', ')}`);
  const { findings, scratch } = context;
  const spool = scratch.spool<Row>();
  const subjects = new Map<string, number[]>();
  const glossary = createOptionGlossary();
  const shared: SharedInput[] = [];
  let hasArabic = false;

  function addOption(row: Row, type: string): void {
    const text = arabicName(row.arabic, 'option');
    const english = readName(row.english ?? '', 'option');
    const kind = type === 'product_option' ? 'name' : 'value';
    if (text) glossary.add(kind, english, { text, record: row.number });
  }

  for await (const row of sheet.records(COLUMNS)) {
    const { number, id = '', arabic } = row;
    const type = row.type?.toLowerCase() ?? '';
    if (!type || !row.field || !row.locale) {
      findings.skip(number, 'It lacks its type, its field or its locale');
      continue;
    }
    if (!/^ar\b/i.test(row.locale.replace('_', '-'))) continue;
    hasArabic ||= Boolean(arabic);
    if (arabic && row.status?.toLowerCase() === 'outdated') findings.remark(OUTDATED, number);
    if (OF_OPTIONS.includes(type))
      findings.attempt(number, row.english ?? '', () => addOption(row, type));
    else if (type !== 'product' && type !== 'collection') {
      if (arabic) findings.remark(NO_PLACE, number);
    } else if (id && !/E\+\d+$/i.test(id))
      addTo(subjects, `${type} ${id.replace(/^'|\.0$/g, '')}`, spool.add(row));
    else if (arabic)
      findings.skip(
        number,
        'Its identification is missing, or a spreadsheet has rounded it. Import the file as Shopify sent it',
      );
  }
  if (!hasArabic)
    throw unreadableFile(
      "This is Shopify's translation export, but nothing in it is translated into Arabic",
    );

  const lookup = await openLookup(context);
  const translations = collectTranslations(context);

  function readOfProduct(row: Row, rows: Row[], label: string): void {
    const { number: record, arabic } = row;
    const column = OF_PRODUCT.get(fieldOf(row));
    if (column) {
      const texts = readArabicTexts({ number: record, [column]: arabic });
      translations.add(findProduct(rows, lookup).id, { record, label, texts, values: {} });
    } else if (fieldOf(row) === 'product_type') {
      const name = readName(row.english ?? '', 'type');
      shared.push({ record, kind: 'category', name, nameAr: arabicName(arabic, 'type') });
    } else findings.remark(NO_PLACE, record);
  }

  function readOfCollection(row: Row, rows: Row[]): void {
    const { number: record, arabic } = row;
    const subject = {
      record,
      kind: 'collection',
      slug: keyOf(englishOf(rows, 'handle')),
      name: englishOf(rows, 'title'),
    } as const;
    if (fieldOf(row) === 'title') shared.push({ ...subject, nameAr: arabicName(arabic, 'title') });
    else if (fieldOf(row) === 'body_html')
      shared.push({ ...subject, descriptionAr: arabicText(arabic, 'description') });
    else findings.remark(NO_PLACE, record);
  }

  function readSubject(key: string, rows: Row[]): void {
    const label = rows.find((row) => ['title', 'handle'].includes(fieldOf(row)))?.english ?? key;
    const translated = rows.filter(({ arabic }) => arabic);
    for (const row of translated) {
      const same = translated.filter((other) => fieldOf(other) === fieldOf(row));
      if (row.market && row !== (same.find(({ market }) => !market) ?? same[0])) {
        findings.remark(ONE_MARKET, row.number);
        continue;
      }
      findings.attempt(row.number, label, () =>
        key.startsWith('product') ? readOfProduct(row, rows, label) : readOfCollection(row, rows),
      );
    }
  }

  for (const batch of batchesOf([...subjects], SUBJECTS_BETWEEN_PAUSES)) {
    for (const [key, places] of batch) readSubject(key, places.map(spool.at));
    await yieldToRequests();
  }
  glossary.applyTo(lookup.all, translations);
  return { ...translations.gathered(), shared };
}

export const shopifyTranslations: Format = {
  kind: 'translations',
  name: "Shopify's translation export",
  matches: (has) => has('defaultcontent', 'translatedcontent') && has('identification', 'field'),
  gather,
};
