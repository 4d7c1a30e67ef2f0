import type { VariantForSale } from '@afiya/contracts/account/wishlist';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { variants } from '../catalog-tables';
import { productIn } from './product-in-locale';
import type { ProductIndex } from './product-index';

/** Those of the variants that are on sale, by id and in the order given. */
export async function currentItems(
  db: Db,
  productIndex: ProductIndex,
  variantIds: number[],
  locale: Locale = 'en',
): Promise<Map<number, VariantForSale>> {
  if (variantIds.length === 0) return new Map();
  const rows = await db
    .select({ id: variants.id, productId: variants.productId })
    .from(variants)
    .where(inArray(variants.id, variantIds));
  const productIds = new Map(rows.map(({ id, productId }) => [id, productId]));
  const items = new Map<number, VariantForSale>();
  const prices = productIndex.prices();
  for (const id of variantIds) {
    const entry = productIndex.byId(productIds.get(id) ?? 0);
    const product = entry && productIn(locale, prices.of(entry));
    const variant = product?.variants.find((each) => each.id === id);
    if (!product || !variant) continue;
    items.set(id, {
      id,
      product: {
        id: product.id,
        name: product.name,
        slug: product.slug,
        brand_name: product.brand.name,
      },
      variant: { ...variant, media: variant.media.slice(0, 1) },
    });
  }
  return items;
}
