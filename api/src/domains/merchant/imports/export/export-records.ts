import type { StoredProduct } from '../../../catalog';
import { asName, guard } from './export-cells';

/** Shopify's classic columns, then the shop's own for what those cannot hold. */
export const HEADERS = [
  'Handle',
  'Title',
  'Body (HTML)',
  'Vendor',
  'Type',
  'Tags',
  'Published',
  'Option1 Name',
  'Option1 Value',
  'Option2 Name',
  'Option2 Value',
  'Option3 Name',
  'Option3 Value',
  'Variant SKU',
  'Variant Inventory Tracker',
  'Variant Inventory Qty',
  'Variant Inventory Policy',
  'Variant Price',
  'Variant Compare At Price',
  'Variant Taxable',
  'Variant Barcode',
  'Image Src',
  'Image Position',
  'Image Alt Text',
  'Variant Image',
  'SEO Description',
  'Status',
  'Afiya Categories',
  'Afiya Dietary',
  'Afiya Ingredients',
  'Afiya Directions',
  'Afiya Warnings',
  'Afiya Buy 1 Get 1',
] as const;

/** Added for a shop that has Arabic. */
export const ARABIC_HEADERS = [
  'Title (ar)',
  'Body (HTML) (ar)',
  'Option Name (ar)',
  'Option Value (ar)',
  'Summary (ar)',
  'Ingredients (ar)',
  'Directions (ar)',
  'Warnings (ar)',
] as const;

export type Header = (typeof HEADERS | typeof ARABIC_HEADERS)[number];

type Cells = Partial<Record<Header, string | number>>;

export interface ExportedProduct extends StoredProduct {
  brand: string;
  categories: string[];
  /** In the gallery's order, with whole addresses. */
  pictures: { variantId: number | null; url: string; alt: string }[];
}

const list = (items: string[]): string =>
  items.map((item) => asName(item).replaceAll(',', '\\,')).join(', ');

const dirhams = (fils: number): string => (fils / 100).toFixed(2);

/** "Size / Flavour" is two options only if every variant's value has two parts too. */
function optionSplitter({ row, variants }: StoredProduct): (text: string) => string[] {
  const counts = [row.optionName, ...variants.map(({ value }) => value)].map(
    (text) => text.split(' / ').length,
  );
  const splits = counts.every((count) => count === counts[0] && count <= 3);
  return (text) => (splits ? text.split(' / ') : [text]).map(asName);
}

function productCells(product: ExportedProduct): Cells {
  const { row, categories } = product;
  const isPlain = !row.optionName && product.variants.every(({ value }) => !value);
  const [first, second, third] = optionSplitter(product)(isPlain ? 'Title' : row.optionName);
  return {
    Title: asName(row.name),
    'Body (HTML)': row.descriptionHtml,
    // Left empty, it comes back as the importing shop's own, and goes on following that shop's name.
    Vendor: product.row.isUnbranded ? '' : asName(product.brand),
    Type: asName(categories[0] ?? ''),
    Tags: list(row.tags),
    Published: 'true',
    'Option1 Name': first,
    'Option2 Name': second,
    'Option3 Name': third,
    'SEO Description': row.summary,
    Status: row.status === 'live' ? 'active' : 'draft',
    'Afiya Categories': list(categories.slice(1)),
    'Afiya Dietary': list(row.dietary),
    'Afiya Ingredients': row.ingredients,
    'Afiya Directions': row.directions,
    'Afiya Warnings': row.warnings,
    'Title (ar)': asName(row.nameAr),
    'Body (HTML) (ar)': row.descriptionHtmlAr,
    'Option Name (ar)': asName(row.optionNameAr),
    'Summary (ar)': row.summaryAr,
    'Ingredients (ar)': row.ingredientsAr,
    'Directions (ar)': row.directionsAr,
    'Warnings (ar)': row.warningsAr,
  };
}

/** One product's records: as many as it has variants or pictures, whichever is more. */
export function recordsOf(
  product: ExportedProduct,
  headers: readonly Header[] = HEADERS,
): (string | number)[][] {
  const split = optionSplitter(product);
  const ownPictures = product.variants.map(({ id }) =>
    product.pictures.find(({ variantId }) => variantId === id),
  );
  const variantCells = product.variants.map((variant, at): Cells => {
    const [first, second, third] = split(variant.value || 'Default Title');
    return {
      'Option1 Value': first,
      'Option2 Value': second,
      'Option3 Value': third,
      'Option Value (ar)': asName(variant.valueAr),
      'Variant SKU': asName(variant.sku),
      'Variant Inventory Tracker': variant.stock === null ? '' : 'shopify',
      'Variant Inventory Qty': variant.stock ?? '',
      'Variant Inventory Policy': variant.oversell ? 'continue' : 'deny',
      'Variant Price': dirhams(variant.reducedPrice ?? variant.shelfPrice),
      'Variant Compare At Price': variant.reducedPrice === null ? '' : dirhams(variant.shelfPrice),
      'Variant Taxable': String(!product.row.zeroRated),
      'Variant Barcode': asName(variant.barcode),
      'Variant Image': ownPictures[at]?.url,
      'Afiya Buy 1 Get 1': String(variant.buyOneGetOne),
    };
  });
  const pictureCells = product.pictures
    .filter((picture) => !ownPictures.includes(picture))
    .map(({ url, alt }, at) => ({
      'Image Src': url,
      'Image Position': at + 1,
      'Image Alt Text': alt,
    }));

  return Array.from({ length: Math.max(1, variantCells.length, pictureCells.length) }, (_, at) => {
    const cells: Cells = {
      Handle: product.row.slug,
      ...(at === 0 && productCells(product)),
      ...variantCells[at],
      ...pictureCells[at],
    };
    return headers.map((header) => guard(cells[header]));
  });
}
