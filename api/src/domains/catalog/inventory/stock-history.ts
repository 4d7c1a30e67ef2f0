import { and, desc, eq, inArray, isNotNull, notExists, or, type SQL } from 'drizzle-orm';
import { STOCK_SOURCES } from '@afiya/contracts/backoffice/stock-causes';
import type { listStockMovements } from '@afiya/contracts/backoffice/stock-history';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { Db } from '../../../core/database/database';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import type { Call } from '../../../core/http/router';
import { stockBatches } from '../batches/batch-tables';
import { products, variants } from '../catalog-tables';
import { stockMovements as movements, variantName } from './movement-tables';

type Query = Call<typeof listStockMovements>['query'];
type History = EndpointAnswer<typeof listStockMovements>;

function matching(db: Db, search: string | undefined): SQL | undefined {
  return everyWord(search, (word) => [
    inArray(
      movements.productId,
      db
        .select({ id: products.id })
        .from(products)
        .where(or(contains(products.name, word), contains(products.nameAr, word))),
    ),
    inArray(
      movements.variantId,
      db
        .select({ id: variants.id })
        .from(variants)
        .where(
          or(
            contains(variants.sku, word),
            contains(variants.value, word),
            eq(variants.barcode, word),
          ),
        ),
    ),
    inArray(
      movements.batchId,
      db
        .select({ id: stockBatches.id })
        .from(stockBatches)
        .where(contains(stockBatches.code, word)),
    ),
    ...[movements.reference, movements.actor, movements.note, movements.deletedName].map((column) =>
      contains(column, word),
    ),
  ]);
}

async function readProduct(db: Db, { product_id, variant_id }: Query): Promise<History['product']> {
  if (!product_id && !variant_id) return null;
  const ofVariant = db
    .select({ id: variants.productId })
    .from(variants)
    .where(eq(variants.id, variant_id ?? 0));
  const [product] = await db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(product_id ? eq(products.id, product_id) : inArray(products.id, ofVariant));
  if (!product) return null;
  const { id, value, stock, oversell } = variants;
  return {
    ...product,
    variants: await db
      .select({ id, value, stock, oversell })
      .from(variants)
      .where(eq(variants.productId, product.id))
      .orderBy(variants.position, id),
  };
}

export async function readStockHistory(db: Db, query: Query): Promise<History> {
  const { product_id, variant_id, batch_id, source, q } = query;
  const staged = db
    .select({ id: products.id })
    .from(products)
    .where(and(eq(products.id, movements.productId), isNotNull(products.stagedAs)));
  const where = and(
    product_id ? eq(movements.productId, product_id) : undefined,
    variant_id ? eq(movements.variantId, variant_id) : undefined,
    batch_id ? eq(movements.batchId, batch_id) : undefined,
    source && inArray(movements.cause, STOCK_SOURCES[source]),
    matching(db, q),
    notExists(staged),
  );
  const { rows, meta } = await pageOf(
    db
      .select({
        movement: movements,
        product: products.name,
        value: variants.value,
        sku: variants.sku,
        code: stockBatches.code,
      })
      .from(movements)
      .leftJoin(variants, eq(variants.id, movements.variantId))
      .leftJoin(products, eq(products.id, variants.productId))
      .leftJoin(stockBatches, eq(stockBatches.id, movements.batchId))
      .where(where)
      .orderBy(desc(movements.id)),
    await db.$count(movements, where),
    query,
  );
  const data = rows.map(({ movement, product, value, sku, code }) => ({
    id: movement.id,
    at: movement.at.toISOString(),
    product_id: movement.productId,
    variant_id: movement.variantId,
    name: product === null ? (movement.deletedName ?? '') : variantName(product, value),
    sku: sku ?? '',
    is_deleted: product === null,
    change: (movement.stockAfter ?? 0) - (movement.stockBefore ?? 0),
    stock_before: movement.stockBefore,
    stock_after: movement.stockAfter,
    cause: movement.cause,
    reference: movement.reference,
    note: movement.note,
    actor: movement.actor,
    batch:
      code === null
        ? undefined
        : { id: movement.batchId ?? 0, code, change: movement.batchChange ?? 0 },
  }));
  return { data, meta, product: await readProduct(db, query) };
}
