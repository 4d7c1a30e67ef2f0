import type { ProductEdit } from '@afiya/contracts/backoffice/products';
import { eq, inArray, sql } from 'drizzle-orm';
import { randomUUID } from 'node:crypto';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import type { Audience } from '../catalog-events';
import { media, productCategories, products, variants } from '../catalog-tables';
import { cleanDescription } from '../saving/clean-description';
import { ensureCollections } from '../saving/save-collections';
import { lockCatalog, saveProducts } from '../saving/save-products';
import { writeSwitchedPrices } from '../saving/staged-prices';
import { writePictures } from './picture-upload';
import { writeVariants, type StoredVariant } from './write-variants';

interface Occasion {
  now: Date;
  defaultBrand: string;
}

/** Locks the catalogue, then locks variants in checkout's own order. */
export async function lockProducts(
  tx: Db,
  audience: Audience,
  ids: number[],
): Promise<StoredVariant[]> {
  await lockCatalog(tx);
  await writeSwitchedPrices(tx, audience, ids);
  return tx
    .select()
    .from(variants)
    .where(inArray(variants.productId, ids))
    .orderBy(variants.id)
    .for('no key update');
}

/** A draft with a slug of its own and no variants, for `writeProduct` to fill. */
export async function startProduct(tx: Db, edit: ProductEdit, occasion: Occasion): Promise<number> {
  const input = { sourceKey: `office:${randomUUID()}`, name: edit.name, brand: edit.brand };
  const [saved] = await saveProducts(tx, [{ ...input, variants: [] }], occasion);
  if (!saved || saved.outcome === 'refused') throw invalidField('name', saved?.reason ?? '');
  await tx.delete(variants).where(eq(variants.productId, saved.id));
  return saved.id;
}

async function writeCategories(tx: Db, productId: number, names: string[]): Promise<void> {
  const idOf = await ensureCollections(
    tx,
    'category',
    names.map((name) => ({ name })),
  );
  const links = [...new Set(names.map(idOf))].map((categoryId, position) => ({
    productId,
    categoryId,
    position,
  }));
  await tx.delete(productCategories).where(eq(productCategories.productId, productId));
  if (links.length > 0) await tx.insert(productCategories).values(links);
}

/** Makes a locked product what the edit says. */
export async function writeProduct(
  tx: Db,
  product: { id: number; variants: StoredVariant[]; descriptionHtml: string },
  edit: ProductEdit,
  { now, defaultBrand }: Occasion,
): Promise<void> {
  const { id } = product;
  const { name, status, summary, ingredients, directions, warnings } = edit;
  const brand = edit.brand || defaultBrand;
  const brandId = (await ensureCollections(tx, 'brand', [{ name: brand }]))(brand);
  const isRewritten = edit.description_html !== product.descriptionHtml;
  await tx
    .update(products)
    .set({
      name,
      status,
      brandId,
      isUnbranded: !edit.brand || sql`${products.isUnbranded} and ${products.brandId} = ${brandId}`,
      summary,
      ingredients,
      directions,
      warnings,
      optionName: edit.option_name,
      descriptionHtml: isRewritten ? cleanDescription(edit.description_html) : undefined,
      nameAr: edit.name_ar,
      optionNameAr: edit.option_name_ar,
      summaryAr: edit.summary_ar,
      descriptionHtmlAr: edit.description_html_ar && cleanDescription(edit.description_html_ar),
      ingredientsAr: edit.ingredients_ar,
      directionsAr: edit.directions_ar,
      warningsAr: edit.warnings_ar,
      tags: [...new Set(edit.tags)],
      dietary: [...new Set(edit.dietary)],
      zeroRated: edit.zero_rated,
      updatedAt: now,
    })
    .where(eq(products.id, id));
  await writeCategories(tx, id, edit.categories);
  const stored = await tx.select().from(media).where(eq(media.productId, id));
  const ids = await writeVariants(tx, id, product.variants, edit.variants);
  await writePictures(tx, { id, variantIds: ids, stored }, edit.pictures);
}
