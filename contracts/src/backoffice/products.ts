import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { dirhamsField, idField, textField } from '../common/fields';
import { openEnum } from '../common/open-enum';
import { MAX_PER_PAGE, pageMetaSchema, pagingQuery } from '../common/paging';
import { idParams } from './fields';
import { MAX_PICTURES, MAX_VARIANTS, PRODUCT_VIEWS } from './limits';
import { seenStockField, stockField, variantTermsSchema } from './variants';

const BASE = '/api/operator/products';
const STATUSES = ['live', 'draft'] as const;

const words = (maxLength: number) => z._default(textField(maxLength), '');
/** Left out, it stays as it is. Empty, shoppers see the English. */
const arabic = (maxLength: number) => z.optional(textField(maxLength));
const wordList = z._default(
  z.array(textField(255, 'Must not be empty')).check(z.maxLength(250)),
  [],
);

const variantInputSchema = z.strictObject({
  /** Left out for a new variant. */
  id: z.optional(idField),
  value: words(500),
  value_ar: arabic(255),
  sku: words(255),
  /** Left out, it stays as it is. */
  barcode: z.optional(textField(255)),
  shelf_price: dirhamsField,
  reduced_price: z._default(z.nullable(dirhamsField), null),
  buy_one_get_one: z._default(z.boolean(), false),
  /** Left out, it stays as it is, whatever has been sold meanwhile. */
  stock: z.optional(stockField),
  stock_was: seenStockField,
  oversell: z._default(z.boolean(), false),
});

const productInputSchema = z.strictObject({
  name: textField(500, 'The product needs a name'),
  status: z._default(z.enum(STATUSES), 'draft'),
  /** The shop's name stands in for none. */
  brand: words(255),
  categories: wordList,
  tags: wordList,
  dietary: wordList,
  /** VAT at 0% and not 5%. Left out, it stays as it is. */
  zero_rated: z.optional(z.boolean()),
  option_name: words(255),
  summary: words(20_000),
  description_html: words(500_000),
  ingredients: words(50_000),
  directions: words(50_000),
  warnings: words(50_000),
  name_ar: arabic(255),
  option_name_ar: arabic(255),
  summary_ar: arabic(20_000),
  description_html_ar: arabic(500_000),
  ingredients_ar: arabic(50_000),
  directions_ar: arabic(50_000),
  warnings_ar: arabic(50_000),
  /** All of them, in order. A stored variant that is not among them is deleted. */
  variants: z
    .array(variantInputSchema)
    .check(z.minLength(1, 'The product needs a price'), z.maxLength(MAX_VARIANTS)),
  pictures: z._default(
    z
      .array(
        z.strictObject({
          url: textField(2000),
          alt: words(1000),
          /** A place in `variants`, or null for a picture of the whole product. */
          variant: z._default(z.nullable(z.int().check(z.gte(0))), null),
        }),
      )
      .check(z.maxLength(MAX_PICTURES)),
    [],
  ),
});

const managedVariantSchema = z.extend(variantTermsSchema, {
  value: z.string(),
  value_ar: z.optional(z.string()),
  sku: z.string(),
  barcode: z.optional(z.string()),
  oversell: z.boolean(),
});

const productRowSchema = z.object({
  id: z.number(),
  slug: z.string(),
  name: z.string(),
  status: openEnum(STATUSES),
  brand: z.string(),
  image_url: z.nullable(z.string()),
  variants: z.array(managedVariantSchema),
});

const managedProductSchema = z.extend(productRowSchema, {
  /** Changes with everything but stock. */
  version: z.string(),
  categories: z.array(z.string()),
  tags: z.array(z.string()),
  dietary: z.array(z.string()),
  zero_rated: z.optional(z.boolean()),
  option_name: z.string(),
  summary: z.string(),
  description_html: z.string(),
  ingredients: z.string(),
  directions: z.string(),
  warnings: z.string(),
  name_ar: z.optional(z.string()),
  option_name_ar: z.optional(z.string()),
  summary_ar: z.optional(z.string()),
  description_html_ar: z.optional(z.string()),
  ingredients_ar: z.optional(z.string()),
  directions_ar: z.optional(z.string()),
  warnings_ar: z.optional(z.string()),
  pictures: z.array(
    z.object({ url: z.string(), alt: z.string(), variant: z.nullable(z.number()) }),
  ),
});

const skuWarningSchema = z.object({ sku: z.string(), message: z.string() });

const oneProduct = z.object({
  data: managedProductSchema,
  /** One for each of its SKUs that another variant has too, in any letter case. */
  warnings: z.optional(z.array(skuWarningSchema)),
});

export type SkuWarning = z.infer<typeof skuWarningSchema>;
export type ProductEdit = z.output<typeof productInputSchema>;
export type ManagedVariant = z.infer<typeof managedVariantSchema>;
export type ProductRow = z.infer<typeof productRowSchema>;
export type ManagedProduct = z.infer<typeof managedProductSchema>;

export const listAllProducts = defineEndpoint({
  method: 'GET',
  path: BASE,
  summary: 'Products, drafts included, newest first. `q` looks in names, brands, SKUs and barcodes',
  access: 'operator',
  scope: 'products:read',
  query: z.object({
    ...pagingQuery,
    q: z.optional(textField(200)),
    view: z.optional(z.enum(PRODUCT_VIEWS)),
  }),
  response: z.object({ data: z.array(productRowSchema), meta: pageMetaSchema }),
});

export const getAnyProduct = defineEndpoint({
  method: 'GET',
  path: `${BASE}/:id`,
  summary: 'One product, as its form shows it',
  access: 'operator',
  scope: 'products:read',
  params: idParams,
  response: oneProduct,
});

export const createProduct = defineEndpoint({
  method: 'POST',
  path: BASE,
  summary: 'Create a product',
  access: 'operator',
  scope: 'products:write',
  body: productInputSchema,
  response: oneProduct,
});

export const updateProduct = defineEndpoint({
  method: 'PUT',
  path: `${BASE}/:id`,
  summary:
    'Replace a product. 409 `edited_meanwhile` or `stock_changed` if it is not as it was read',
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  body: z.extend(productInputSchema, { version: z.string() }),
  response: oneProduct,
});

export const deleteProduct = defineEndpoint({
  method: 'DELETE',
  path: `${BASE}/:id`,
  summary: 'Delete a product with its reviews. Orders keep their own copy',
  access: 'operator',
  scope: 'products:write',
  params: idParams,
  response: z.object({}),
});

const percent = 'Must be a percentage from 1 to 99';

export const changeProducts = defineEndpoint({
  method: 'PATCH',
  path: BASE,
  summary: 'Change the status, the sale or the offer of several products, all or nothing',
  access: 'operator',
  scope: 'products:write',
  body: z.strictObject({
    ids: z.array(idField).check(z.minLength(1, 'Choose a product'), z.maxLength(MAX_PER_PAGE)),
    status: z.optional(z.enum(STATUSES)),
    /** Off each variant's shelf price. Null ends the sale. */
    percent_off: z.nullish(z.number(percent).check(z.gte(1, percent), z.lte(99, percent))),
    buy_one_get_one: z.optional(z.boolean()),
  }),
  response: z.object({ products: z.number() }),
});

export const listCollectionNames = defineEndpoint({
  method: 'GET',
  path: '/api/operator/collections',
  summary: 'The names of the first 1,000 brands and categories, empty ones included',
  access: 'operator',
  scope: 'products:read',
  response: z.object({ brands: z.array(z.string()), categories: z.array(z.string()) }),
});

/** The request's body is the picture itself. The answer is `{url}`. */
export const uploadPicture = {
  method: 'POST',
  path: '/api/operator/pictures',
  summary: 'Store a picture, for a product to use',
  access: 'operator',
  scope: 'products:write',
  consumes: 'application/octet-stream',
  produces: 'application/json',
} as const;
