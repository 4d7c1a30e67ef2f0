export const CLASSIC_COLUMNS = {
  handle: 'handle',
  title: 'title',
  description: 'body (html)',
  vendor: 'vendor',
  taxonomy: 'product category',
  type: 'type',
  tags: 'tags',
  published: 'published',
  status: 'status',
  giftCard: 'gift card',
  summary: 'seo description',
  option1Name: 'option1 name',
  option2Name: 'option2 name',
  option3Name: 'option3 name',
  option1: 'option1 value',
  option2: 'option2 value',
  option3: 'option3 value',
  sku: 'variant sku',
  price: 'variant price',
  formerPrice: 'variant compare at price',
  taxable: 'variant taxable',
  tracker: 'variant inventory tracker',
  quantity: 'variant inventory qty',
  policy: 'variant inventory policy',
  image: 'image src',
  imagePosition: 'image position',
  imageAlt: 'image alt text',
  variantImage: 'variant image',
};

/** Shopify's other columns. Any further one may be a misspelling, so the merchant is told of it. */
export const UNUSED_COLUMN =
  /\(product\.metafields\.| \/ | linked to$|^unit price |^(seo title|cost per item)$|^variant (grams|weight unit|barcodes?|fulfillment service|requires shipping|tax code)$/;

export type ShopifyColumns = typeof CLASSIC_COLUMNS;

/** The cells that the shop uses. Nothing else, such as the merchant's cost, is ever read. */
export type ShopifyRecord = Partial<ShopifyColumns> & { number: number; dietary?: string };
