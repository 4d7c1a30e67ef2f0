import type { SheetRecord } from '../../reading/sheet';
import { ARABIC_COLUMNS } from '../arabic/arabic-columns';
import { TAXABLE_COLUMN, ZERO_RATED_COLUMN } from '../rate-claims';

/** The classic name, then the newer one. Files made by hand mix the two. */
export const COLUMNS = {
  handle: ['handle', 'urlhandle'],
  title: ['title'],
  description: ['bodyhtml', 'description', 'body', 'descriptionhtml'],
  vendor: ['vendor'],
  taxonomy: ['productcategory', 'standardizedproducttype', 'standardproducttype'],
  type: ['type', 'customproducttype', 'producttype'],
  tags: ['tags'],
  published: ['published', 'publishedononlinestore'],
  status: ['status'],
  giftCard: ['giftcard'],
  summary: ['seodescription'],
  option1Name: ['option1name'],
  option2Name: ['option2name'],
  option3Name: ['option3name'],
  option1: ['option1value'],
  option2: ['option2value'],
  option3: ['option3value'],
  sku: ['variantsku', 'sku'],
  barcode: ['variantbarcode', 'barcode', 'variantbarcodes', 'barcodes'],
  price: ['variantprice', 'price'],
  formerPrice: ['variantcompareatprice', 'compareatprice'],
  taxable: TAXABLE_COLUMN,
  zeroRated: ZERO_RATED_COLUMN,
  tracker: ['variantinventorytracker', 'inventorytracker'],
  quantity: [
    'variantinventoryqty',
    'inventoryquantity',
    'variantinventoryquantity',
    'quantity',
    'stock',
    'qty',
  ],
  policy: ['variantinventorypolicy', 'continuesellingwhenoutofstock', 'inventorypolicy'],
  image: ['imagesrc', 'productimageurl'],
  imagePosition: ['imageposition'],
  imageAlt: ['imagealttext'],
  variantImage: ['variantimage', 'variantimageurl'],
  // What the shop's own export adds.
  categories: ['afiyacategories'],
  diets: ['afiyadietary'],
  ingredients: ['afiyaingredients'],
  directions: ['afiyadirections'],
  warnings: ['afiyawarnings'],
  buyOneGetOne: ['afiyabuy1get1'],
  ...ARABIC_COLUMNS,
} as const;

/** Shopify's other columns. Any further one may be a misspelling, so the merchant is warned of it. */
export const UNUSED_COLUMN =
  /metafields?|^(included|price|compareatprice|googleshopping|unitprice)|linkedto$|^(variant)?(seotitle|costperitem|grams|weight.*|barcodes?|fulfillmentservice|requiresshipping|taxcode)$/;

export type ShopifyRecord = SheetRecord<keyof typeof COLUMNS | 'dietary'>;
