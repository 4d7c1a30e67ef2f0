import { unreadableFile } from '../reading/problems';
import { openSheet } from '../reading/sheet';
import type { Format, Reading } from './format';
import { readShopify } from './shopify';
import { CLASSIC_COLUMNS } from './shopify-columns';

const FORMATS: Format[] = [
  {
    name: "Shopify's classic product CSV",
    matches: (columns) => columns.includes(CLASSIC_COLUMNS.handle),
    read: (sheet) => readShopify(sheet, CLASSIC_COLUMNS),
  },
  { name: "Shopify's newer product CSV", matches: (columns) => columns.includes('url handle') },
  {
    name: "WooCommerce's product CSV",
    matches: (columns) => columns.includes('type') && columns.includes('regular price'),
  },
  { name: 'a sheet of SKUs', matches: (columns) => columns.includes('sku') && columns.length <= 6 },
];

export async function readCatalogue(bytes: Buffer): Promise<Reading> {
  const formatOf = (columns: string[]) => FORMATS.find((format) => format.matches(columns));
  const sheet = openSheet(bytes, (columns) => formatOf(columns) !== undefined);
  const format = formatOf(sheet.columns);
  if (format?.read) return format.read(sheet);
  const readable = FORMATS.filter(({ read }) => read).map(({ name }) => name);
  throw unreadableFile(
    `This is ${format?.name}. The shop imports only ${readable.join(', ')}`,
    'unsupported_format',
  );
}
