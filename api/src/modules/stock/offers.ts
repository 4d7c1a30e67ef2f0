import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Item } from '@afiya/contracts/cart-checkout/cart';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../database/database';
import type { Line, LinePrice } from '../../money/price-cart';
import { vatWithin } from '../../money/vat';
import { brands, categories, media, productCategories, products, variants } from '../catalogue';

/** What a line is called and looks like. An order keeps its own copy. */
export interface Labels {
  productId: number;
  productName: string;
  productSlug: string;
  brandName: string;
  categoryNames: string[];
  sku: string;
  variantValue: string;
  variantSlug: string;
  imageUrl: string | null;
}

/** A variant on sale, as the database has it now. */
export interface Offer extends Labels, Omit<Line, 'quantity'> {
  /** Null when there is no limit. */
  available: number | null;
}

/** Drafts and deleted variants are left out. */
export async function readOffers(db: Db, variantIds: number[]): Promise<Map<number, Offer>> {
  if (variantIds.length === 0) return new Map();
  const rows = await db
    .select({
      variantId: variants.id,
      unitPrice: sql<number>`coalesce(${variants.reducedPrice}, ${variants.shelfPrice})`,
      buyOneGetOne: variants.buyOneGetOne,
      available: sql<number | null>`case when not ${variants.oversell} then ${variants.stock} end`,
      sku: variants.sku,
      variantValue: variants.value,
      variantSlug: variants.slug,
      productId: products.id,
      productName: products.name,
      productSlug: products.slug,
      brandName: brands.name,
      categoryNames: sql<string[]>`array(
        select ${categories.name} from ${productCategories}
        join ${categories} on ${categories.id} = ${productCategories.categoryId}
        where ${productCategories.productId} = ${products.id}
        order by ${productCategories.position}, ${categories.id})`,
      imageUrl: sql<string | null>`(
        select ${media.url} from ${media}
        where ${media.productId} = ${products.id}
          and (${media.variantId} is null or ${media.variantId} = ${variants.id})
        order by ${media.variantId} nulls last, ${media.position}, ${media.id} limit 1)`,
    })
    .from(variants)
    .innerJoin(products, eq(products.id, variants.productId))
    .innerJoin(brands, eq(brands.id, products.brandId))
    .where(and(inArray(variants.id, variantIds), eq(products.status, 'live')));
  return new Map(rows.map((row) => [row.variantId, row]));
}

export function nameOf({ productName, variantValue }: Labels): string {
  return variantValue ? `${productName} (${variantValue})` : productName;
}

export function viewItem(line: Labels & Line & LinePrice): Item {
  const unitVat = vatWithin(line.unitPrice);
  return {
    quantity: line.quantity,
    variant: {
      id: line.variantId,
      sku: line.sku,
      value: line.variantValue,
      slug: line.variantSlug,
      media: line.imageUrl ? [{ url: line.imageUrl }] : [],
    },
    product: {
      id: line.productId,
      name: line.productName,
      slug: line.productSlug,
      brand_name: line.brandName,
      categories: line.categoryNames.map((name) => ({ name })),
    },
    price: fromFils(line.unitPrice - unitVat),
    vat: fromFils(unitVat),
    discount: fromFils(line.discount),
    total: fromFils(line.total),
    discounted_by_event: line.buyOneGetOne,
  };
}
