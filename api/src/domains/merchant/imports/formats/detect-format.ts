import type { ImportKind } from '@afiya/contracts/backoffice/import-kinds';
import { Refusal } from '../../../../core/http/refusal';
import { openTables } from '../files/open-spreadsheet';
import type { RawRecord, Table } from '../files/table';
import type { Scratch, ScratchFile } from '../files/temporary-files';
import { judgeMeReviews } from '../history/judgeme-reviews';
import { shopifyCustomers } from '../history/shopify-customers';
import { shopifyDiscounts } from '../history/shopify-discounts';
import { shopifyOrders } from '../history/shopify-orders';
import { quote, unreadableFile } from '../reading/problems';
import { columnKey, openSheet } from '../reading/sheet';
import { shopifyTranslations } from './arabic/shopify-translations';
import { translationSheet } from './arabic/translation-sheet';
import type { Format, Gathered, ReadContext } from './import-format';
import { redirectSheet } from './redirect-sheet';
import { shopifyFormats } from './shopify/shopify-format';
import { skuSheet } from './sku-sheet/sku-sheet-format';
import { refuseTranslated, wooCommerce } from './woocommerce/woocommerce-format';

/** The most particular first. */
const FORMATS: Format[] = [
  shopifyOrders,
  shopifyCustomers,
  shopifyDiscounts,
  judgeMeReviews,
  redirectSheet,
  shopifyTranslations,
  translationSheet,
  ...shopifyFormats,
  wooCommerce,
  skuSheet,
];

interface Found {
  table: Table;
  header: RawRecord;
  format: Format;
}

function findHeader(table: Table, top: RawRecord[]): Found | undefined {
  for (const header of top) {
    const keys = new Set(header.cells.map(columnKey).filter(Boolean));
    const has = (...wanted: string[]) => wanted.some((key) => keys.has(key));
    const format = keys.size > 1 ? FORMATS.find((each) => each.matches(has)) : undefined;
    if (format) return { table, header, format };
  }
}

function unknownColumns(tops: RawRecord[][]): Error {
  const widthOf = ({ cells }: RawRecord) => cells.filter((cell) => cell.trim()).length;
  const [widest] = tops.flatMap((top) => top.slice(0, 5)).sort((a, b) => widthOf(b) - widthOf(a));
  if (!widest) return unreadableFile('The file is empty');
  if (widest.cells.some((cell) => columnKey(cell) === 'hscode'))
    return unreadableFile(
      `This is Shopify's inventory export, with a column for each location. Rename the column of the one that you ship from to "Stock"`,
      'unsupported_format',
    );
  return unreadableFile(
    `The columns are not those of a Shopify export ("Handle" or "URL handle"), of a WooCommerce export ("Type" and "Regular price"), or of a sheet with "SKU" and "Stock" or "Price". A sheet of translations has "Handle" or "SKU", and columns like "Title (ar)". One of redirects has "Redirect from" and "Redirect to". Shopify's customers, orders and discounts, and Judge.me's reviews, are read too. If the headers are translated, export again in English. The file has ${quote(widest.cells.join(', ').replace(/\S*@\S*/g, '…'))}`,
    'unsupported_format',
  );
}

/** Null for a file that an import would refuse. */
export async function findKind(file: ScratchFile, scratch: Scratch): Promise<ImportKind | null> {
  try {
    for (const table of await openTables(file, scratch)) {
      const found = findHeader(table, await table.top());
      if (found) return found.format.kind;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return null;
}

/** Finds the header and the format, and reads the file through. `onProgress` gets the share read. */
export async function readCatalogue(
  file: ScratchFile,
  context: ReadContext,
  onProgress: (share: number) => void = () => {},
): Promise<Gathered & { format: string; kind: ImportKind }> {
  const { findings, scratch } = context;
  const tops: RawRecord[][] = [];
  const found: Found[] = [];
  for (const table of await openTables(file, scratch)) {
    const top = await table.top();
    tops.push(top.slice(0, 10));
    const one = findHeader(table, top);
    if (found.length === 0) refuseTranslated(top, one?.header);
    if (one) found.push(one);
  }
  const [first, ...others] = found;
  if (!first) throw unknownColumns(tops);
  for (const { table } of others) {
    if (table.name)
      findings.warn(
        `Only the sheet ${quote(first.table.name ?? '')} was read. Save ${quote(table.name)} as a file of its own to import it.`,
      );
  }
  const sheet = openSheet(first.table, first.header, findings, onProgress);
  const gathered = await first.format.gather(sheet, context);
  findings.ignore(sheet.ignored());
  return { ...gathered, format: first.format.name, kind: first.format.kind };
}
