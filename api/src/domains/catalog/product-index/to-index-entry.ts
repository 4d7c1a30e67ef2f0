import { gtinOf } from '@afiya/contracts/catalog/gtin';
import { tagSlug } from '@afiya/contracts/catalog/paths';
import type { Media, Product, Variant } from '@afiya/contracts/catalog/product';
import { fromFils } from '@afiya/contracts/common/amounts';
import sanitizeHtml from 'sanitize-html';
import { vatOnGoods } from '../../../core/money/vat';
import type { Batch } from '../batches/batch-tables';
import { markdownPrice } from '../batches/markdown';
import type { media, products, variants } from '../catalog-tables';
import type { ArabicWords, IndexEntry, Offer } from './index-entry';

const UNCOUNTED_STOCK = 999;

type VariantRow = typeof variants.$inferSelect;
/** With what its first batch adds. `reducedPrice` is then the markdown, if that is lower. */
type DatedVariant = VariantRow & Pick<Variant, 'best_before' | 'short_dated'>;
type MediaRow = Pick<typeof media.$inferSelect, 'variantId' | 'url' | 'alt'>;

type Named = Product['brand'] & { nameAr: string };

export interface ProductRows {
  product: Pick<
    typeof products.$inferSelect,
    | 'id'
    | 'name'
    | 'slug'
    | 'optionName'
    | 'summary'
    | 'descriptionHtml'
    | 'ingredients'
    | 'nameAr'
    | 'optionNameAr'
    | 'summaryAr'
    | 'descriptionHtmlAr'
    | 'ingredientsAr'
    | 'tags'
    | 'dietary'
    | 'zeroRated'
    | 'createdAt'
    | 'updatedAt'
  >;
  brand: Named;
  categories: Named[];
  hiddenCategoryIds?: number[];
  variants: VariantRow[];
  /** Those that have units, the first to expire first. */
  batches?: Batch[];
  media: MediaRow[];
  rating: Product['rating'];
}

function stockOf({ stock, oversell }: VariantRow): number {
  return stock === null || oversell ? UNCOUNTED_STOCK : Math.max(0, stock);
}

function priceFields(
  regular: number,
  reduced: number | null,
  zeroRated = false,
): Pick<Variant, 'price' | 'discounted_price' | 'vat' | 'regular_vat'> {
  const vatIn = (gross: number) => vatOnGoods(gross, { zeroRated });
  const net = (gross: number) => fromFils(gross - vatIn(gross));
  return {
    price: net(regular),
    discounted_price: reduced === null ? null : net(reduced),
    vat: fromFils(vatIn(reduced ?? regular)),
    regular_vat: fromFils(vatIn(regular)),
  };
}

function withFirstBatch(row: VariantRow, batches: Batch[] = []): DatedVariant {
  const first = batches.find(({ variantId, isOnSale }) => isOnSale && variantId === row.id);
  if (!first) return row;
  const markdown = markdownPrice(first, row.shelfPrice);
  const isLower = markdown < (row.reducedPrice ?? row.shelfPrice);
  return {
    ...row,
    best_before: first.expiresOn,
    ...(isLower && { reducedPrice: markdown, short_dated: first.quantity }),
  };
}

function toVariant(row: DatedVariant, pictures: Media[], zeroRated: boolean): Variant {
  return {
    id: row.id,
    sku: row.sku,
    gtin: gtinOf(row.barcode),
    value: row.value,
    slug: row.slug,
    stock: stockOf(row),
    ...(row.best_before && { best_before: row.best_before, short_dated: row.short_dated }),
    ...priceFields(row.shelfPrice, row.reducedPrice, zeroRated),
    // A promotion fills this in, which is quicker than adding it.
    discount_ends_at: undefined,
    buy_one_get_one: row.buyOneGetOne,
    media: pictures,
  };
}

function toOffer(row: VariantRow): Offer {
  const price = row.reducedPrice ?? row.shelfPrice;
  return {
    variantId: row.id,
    price,
    regularPrice: row.shelfPrice,
    reduced: price < row.shelfPrice,
    buyOneGetOne: row.buyOneGetOne,
    inStock: stockOf(row) > 0,
  };
}

export const inShownOrder = (a: Offer, b: Offer): number =>
  Number(b.inStock) - Number(a.inStock) || a.price - b.price;

function picturesOf(variant: VariantRow, rows: MediaRow[], name: string): Media[] {
  const own = rows.filter(({ variantId }) => variantId === variant.id);
  const common = rows.filter(({ variantId }) => variantId === null);
  // Another size's picture says more than no picture.
  const shown = own.length + common.length > 0 ? [...own, ...common] : rows.slice(0, 1);
  return [...new Map(shown.map(({ url, alt }) => [url, { url, alt: alt || name }])).values()];
}

function bySlug(names: string[]): Map<string, string> {
  return new Map(names.map((name) => [tagSlug(name), name] as const).filter(([slug]) => slug));
}

/** Whatever is vegan is vegetarian, though few merchants say both. */
function withImplied(labels: Map<string, string>): Map<string, string> {
  return labels.has('vegan') && !labels.has('vegetarian')
    ? labels.set('vegetarian', 'Vegetarian')
    : labels;
}

/** The names of these tags and dietary labels, by slug. */
export const labelsOf = (names: string[]): Map<string, string> => withImplied(bySlug(names));

function plainText(html: string): string {
  const spaced = html.replace(/<\/?(p|br|li|div|h\d|td|th)\b/g, ' $&');
  return sanitizeHtml(spaced, { allowedTags: [] })
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>')
    .replaceAll('&amp;', '&')
    .replace(/\s+/g, ' ')
    .trim();
}

function blurbOf(summary: string, html: string): string {
  const description = html && plainText(html);
  return description.includes(summary.slice(0, 40))
    ? description
    : `${summary} ${description}`.trim();
}

function arabicOf({ product, ...rows }: ProductRows, tags: string[]): ArabicWords | undefined {
  const words = {
    name: product.nameAr,
    optionName: product.optionNameAr,
    brand: rows.brand.nameAr,
    categories: rows.categories.map(({ nameAr }) => nameAr),
    values: rows.variants.map(({ valueAr }) => valueAr),
    tags,
    blurb: blurbOf(product.summaryAr, product.descriptionHtmlAr),
    ingredients: product.ingredientsAr,
  };
  return Object.values(words).flat().some(Boolean) ? words : undefined;
}

const inEnglish = ({ id, name, slug }: Named): Product['brand'] => ({ id, name, slug });

/** Null for a product without variants, which cannot be bought. */
export function toIndexEntry(
  rows: ProductRows,
  arabicTags: ReadonlyMap<string, string>,
): IndexEntry | null {
  const { id, name, slug, optionName, summary, tags, dietary, ...row } = rows.product;
  const dated = rows.variants.map((each) => withFirstBatch(each, rows.batches));
  const [first, ...others] = dated.map(toOffer).sort(inShownOrder);
  if (!first) return null;

  const labels = labelsOf([...dietary, ...tags]);
  return {
    product: {
      id,
      name,
      slug,
      brand: inEnglish(rows.brand),
      categories: rows.categories.map(inEnglish),
      option_name: optionName,
      variants: dated.map((each) =>
        toVariant(each, picturesOf(each, rows.media, name), row.zeroRated),
      ),
      zero_rated: row.zeroRated || undefined,
      rating: rows.rating,
    },
    hiddenCategoryIds: rows.hiddenCategoryIds,
    offers: [first, ...others],
    tags: labels,
    dietary: labelsOf(dietary),
    blurb: blurbOf(summary, row.descriptionHtml),
    ingredients: row.ingredients,
    arabic: arabicOf(
      rows,
      [...labels.keys()].flatMap((each) => arabicTags.get(each) ?? []),
    ),
    createdAt: row.createdAt.getTime(),
    updatedAt: row.updatedAt.getTime(),
  };
}
