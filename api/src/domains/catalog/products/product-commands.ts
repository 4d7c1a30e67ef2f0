import { eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { notFound, Refusal } from '../../../core/http/refusal';
import { refreshIndex } from '../catalog-changes';
import { publishProductChanges, publishStockChanges, type Audience } from '../catalog-events';
import { products } from '../catalog-tables';
import { recordProductEdit } from '../inventory/record-movements';
import type { SaveOptions } from '../saving/prepare-writes';
import { lockProducts, startProduct, writeProduct } from './edit-product';
import { validateProduct } from './product-validation';
import { readProduct } from './read-product';

type ProductForm = Parameters<typeof writeProduct>[2];
type Context = SaveOptions & Audience & { actor: string };

const by = ({ actor, now }: Context) => ({ actor, at: now });

/** Answers with its id. */
export async function createProduct(tx: Db, context: Context, form: ProductForm): Promise<number> {
  validateProduct(form);
  const id = await startProduct(tx, form, context);
  await writeProduct(tx, { id, variants: [], descriptionHtml: '' }, form, context);
  await recordProductEdit(tx, { id, name: form.name, variants: [] }, by(context));
  await publishProductChanges(tx, context, 'created', [id]);
  await refreshIndex(tx, context.changes, [id]);
  return id;
}

/** Answers with the product as it was. Refuses a form that was opened before the last change. */
export async function updateProduct(
  tx: Db,
  context: Context,
  id: number,
  form: ProductForm & { version: string },
): ReturnType<typeof readProduct> {
  validateProduct(form);
  const variants = await lockProducts(tx, context, [id]);
  const before = await readProduct(tx, id);
  if (before.version !== form.version) {
    const message = 'This product was changed while you were editing it';
    throw new Refusal(409, 'edited_meanwhile', message);
  }
  await writeProduct(tx, { id, variants, descriptionHtml: before.description_html }, form, context);
  await recordProductEdit(tx, { id, name: before.name, variants }, by(context));
  const recounted = variants.filter((old) =>
    form.variants.some(
      ({ id, stock }) => id === old.id && stock !== undefined && stock !== old.stock,
    ),
  );
  await publishProductChanges(tx, context, 'updated', [id]);
  await publishStockChanges(
    tx,
    context,
    recounted.map(({ id }) => id),
  );
  await refreshIndex(tx, context.changes, [id]);
  return before;
}

/** Answers with its name. */
export async function deleteProduct(tx: Db, context: Context, id: number): Promise<string> {
  const variants = await lockProducts(tx, context, [id]);
  await publishProductChanges(tx, context, 'deleted', [id]);
  const [deleted] = await tx.delete(products).where(eq(products.id, id)).returning();
  if (!deleted) throw notFound('Product not found');
  await recordProductEdit(tx, { id, name: deleted.name, variants }, by(context));
  await refreshIndex(tx, context.changes, [id]);
  return deleted.name;
}
