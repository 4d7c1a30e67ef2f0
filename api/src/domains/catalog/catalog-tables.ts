import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  pgTable,
  primaryKey,
  text,
  type AnyPgColumn,
} from 'drizzle-orm/pg-core';
import { identity, instant } from '../../core/database/columns';

const words = () => text().notNull().default('');
const wordList = () => text().array().notNull().default([]);
const position = () => integer().notNull().default(0);
/** Marks what `afiya demo remove` takes out. */
const demo = () => boolean().notNull().default(false);

const collection = () => ({
  id: identity(),
  slug: text().notNull().unique(),
  name: text().notNull(),
  description: words(),
  nameAr: words(),
  descriptionAr: words(),
  imageUrl: text(),
  position: position(),
  demo: demo(),
  /** Its page opens, but nothing lists it. */
  hidden: boolean().notNull().default(false),
  /** What it, or one that was merged into it, was called. Imports and old links find it by these. */
  formerNames: wordList(),
  formerSlugs: wordList(),
  /** The products that lead its list, in order. A goal has no others. Deleted ones are passed over. */
  productIds: integer().array().notNull().default([]),
});

export const brands = pgTable('brands', collection());
export const categories = pgTable('categories', {
  ...collection(),
  parentId: integer().references((): AnyPgColumn => categories.id, { onDelete: 'set null' }),
});
export const goals = pgTable('goals', { ...collection(), searchWords: wordList() });

/** The merchant's own names for one thing. */
export const synonymGroups = pgTable('synonym_groups', { id: identity(), words: wordList() });

/** The Arabic of a tag or a dietary label, which all the products that have it share. */
export const tagTranslations = pgTable('tag_translations', {
  slug: text().primaryKey(),
  nameAr: text().notNull(),
});

export const products = pgTable(
  'products',
  {
    id: identity(),
    slug: text().notNull().unique(),
    name: text().notNull(),
    brandId: integer()
      .notNull()
      .references(() => brands.id),
    /** It was given no brand, so it has the shop's name for one, whatever that becomes. */
    isUnbranded: boolean().notNull().default(false),
    status: text({ enum: ['draft', 'live'] })
      .notNull()
      .default('live'),
    /** Set while an import that has not yet switched holds it as a draft: the status that it will get. */
    stagedAs: text({ enum: ['draft', 'live'] }),
    /** What names the product in the file that it came from, so that a second import finds it. */
    sourceKey: text().unique('products_source_key_unique'),
    demo: demo(),
    optionName: words(),
    summary: words(),
    descriptionHtml: words(),
    ingredients: words(),
    directions: words(),
    warnings: words(),
    // Here and in the other tables, the English stands in for an Arabic text that is empty.
    nameAr: words(),
    optionNameAr: words(),
    summaryAr: words(),
    descriptionHtmlAr: words(),
    ingredientsAr: words(),
    directionsAr: words(),
    warningsAr: words(),
    tags: wordList(),
    dietary: wordList(),
    /** It bears VAT at 0% and not 5%. Its shelf prices are the same either way. */
    zeroRated: boolean().notNull().default(false),
    createdAt: instant().notNull().defaultNow(),
    updatedAt: instant().notNull().defaultNow(),
  },
  (table) => [index('products_brand').on(table.brandId)],
);

const productId = () =>
  integer()
    .notNull()
    .references(() => products.id, { onDelete: 'cascade' });

export const productCategories = pgTable(
  'product_categories',
  {
    productId: productId(),
    categoryId: integer()
      .notNull()
      .references(() => categories.id, { onDelete: 'cascade' }),
    position: position(),
  },
  (table) => [primaryKey({ columns: [table.productId, table.categoryId] })],
);

export const variants = pgTable(
  'variants',
  {
    id: identity(),
    productId: productId(),
    sku: words(),
    /** As the merchant has it. Only one that is a GTIN is sent to search engines. */
    barcode: words(),
    /** Its id in the file that it came from, which outlasts its name. */
    sourceId: text(),
    value: words(),
    valueAr: words(),
    slug: text().notNull(),
    position: position(),
    /** The regular price in fils, VAT included. */
    shelfPrice: integer().notNull(),
    /** In force when set. */
    reducedPrice: integer(),
    /** Null when it is not counted. */
    stock: integer(),
    /** Sells on at a stock of 0, which then goes below it. */
    oversell: boolean().notNull().default(false),
    buyOneGetOne: boolean().notNull().default(false),
  },
  (table) => [
    index('variants_product').on(table.productId),
    index('variants_sku_any_case').on(sql`lower(${table.sku})`),
    check('variants_prices', sql`${table.shelfPrice} >= 0 and ${table.reducedPrice} >= 0`),
  ],
);

/** An import's new prices, on their way to `variants`. `currentVariants` shows those in force. */
export const stagedPrices = pgTable(
  'staged_prices',
  {
    variantId: integer()
      .primaryKey()
      .references(() => variants.id, { onDelete: 'cascade' }),
    /** Null when it stays as it is. */
    shelfPrice: integer(),
    reducedPrice: integer(),
    setsReducedPrice: boolean().notNull(),
  },
  (table) => [
    check('staged_prices_prices', sql`${table.shelfPrice} >= 0 and ${table.reducedPrice} >= 0`),
  ],
);

/** While this has a row, the staged prices are in force. */
export const priceSwitch = pgTable('price_switch', { switchedAt: instant().notNull() });

export const media = pgTable(
  'media',
  {
    id: identity(),
    productId: productId(),
    /** Null on a picture of the whole product. */
    variantId: integer().references(() => variants.id, { onDelete: 'cascade' }),
    url: text().notNull(),
    /** Where an imported picture was copied from. */
    sourceUrl: text(),
    alt: words(),
    position: position(),
  },
  (table) => [
    index('media_product').on(table.productId),
    index('media_variant').on(table.variantId),
  ],
);

export { productActivity } from './popularity/activity-tables';
