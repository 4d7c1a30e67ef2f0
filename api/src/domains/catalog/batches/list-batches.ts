import type { BatchView } from '@afiya/contracts/backoffice/batch-fields';
import type { listBatches } from '@afiya/contracts/backoffice/batches';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { PageMeta } from '@afiya/contracts/common/paging';
import { and, count, desc, eq, gt, isNotNull, isNull, not, or, type SQL } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { contains, everyWord, pageOf, type Paging } from '../../../core/database/list-queries';
import { sum } from '../../../core/money/allocation';
import { products, variants } from '../catalog-tables';
import { currentVariants } from '../current-variants';
import { variantName } from '../inventory/movement-tables';
import { FIRST_TO_EXPIRE, stockBatches, type Batch } from './batch-tables';
import { isAmong, isInStock, readStockOfVariants } from './read-batches';

/** With its variant's name and own prices. It has no prices once the variant is deleted. */
export interface NamedBatch extends Batch {
  name: string;
  sku: string;
  prices: { regular: number; own: number } | null;
}

const ofVariant = eq(currentVariants.id, stockBatches.variantId);
const ofProduct = eq(products.id, currentVariants.productId);

const selectNamed = (db: Db, where: SQL | undefined) =>
  db
    .select({
      batch: stockBatches,
      product: products.name,
      value: currentVariants.value,
      sku: currentVariants.sku,
      regular: currentVariants.shelfPrice,
      reduced: currentVariants.reducedPrice,
    })
    .from(stockBatches)
    .leftJoin(currentVariants, ofVariant)
    .leftJoin(products, ofProduct)
    .where(where);

type Row = Awaited<ReturnType<typeof selectNamed>>[number];

const toNamed = ({ batch, product, value, sku, regular, reduced }: Row): NamedBatch => ({
  ...batch,
  name: product === null ? (batch.deletedName ?? '') : variantName(product, value),
  sku: sku ?? '',
  prices: regular === null ? null : { regular, own: reduced ?? regular },
});

const readNamed = async (db: Db, where: SQL | undefined): Promise<NamedBatch[]> =>
  (await selectNamed(db, where).orderBy(...FIRST_TO_EXPIRE)).map(toNamed);

export const readNamedBatches = (db: Db, ids: number[]): Promise<NamedBatch[]> =>
  readNamed(db, isAmong(ids));

/** Every batch that is part of a stock, or of one variant's. The first to expire is first. */
export const readBatchesInStock = (db: Db, variantId?: number): Promise<NamedBatch[]> =>
  readNamed(db, and(isInStock, variantId ? eq(stockBatches.variantId, variantId) : undefined));

const hasUnits = gt(stockBatches.quantity, 0);
const isTooOld = and(not(stockBatches.isOnSale), isNull(stockBatches.recalledAt));

export const countTooOld = (db: Db): Promise<number> =>
  db.$count(stockBatches, and(isTooOld, hasUnits));

export async function searchBatches(
  db: Db,
  query: Paging & { view?: BatchView; product_id?: number; q?: string },
  ids: { held: number[]; atRisk: number[] },
): Promise<{ rows: NamedBatch[]; meta: PageMeta }> {
  const { view, product_id, q } = query;
  const isInShop = or(hasUnits, isAmong(ids.held));
  const views: Record<BatchView, SQL | undefined> = {
    at_risk: isAmong(ids.atRisk),
    too_old: and(isTooOld, isInShop),
    recalled: isNotNull(stockBatches.recalledAt),
    all: undefined,
  };
  const where = and(
    // Whoever has a recall notice in hand looks for its code, whether or not units are left.
    view ? views[view] : q ? undefined : isInShop,
    product_id ? eq(stockBatches.productId, product_id) : undefined,
    everyWord(q, (word) => [
      eq(currentVariants.barcode, word),
      ...[stockBatches.code, stockBatches.deletedName, products.name, products.nameAr].map(
        (column) => contains(column, word),
      ),
      ...[currentVariants.sku, currentVariants.value].map((column) => contains(column, word)),
    ]),
  );
  const [all] = await db
    .select({ total: count() })
    .from(stockBatches)
    .leftJoin(currentVariants, ofVariant)
    .leftJoin(products, ofProduct)
    .where(where);
  const order = view === 'all' || view === 'recalled' ? [desc(stockBatches.id)] : FIRST_TO_EXPIRE;
  const { rows, meta } = await pageOf(
    selectNamed(db, where).orderBy(...order),
    all?.total ?? 0,
    query,
  );
  return { rows: rows.map(toNamed), meta };
}

export async function readUndatedStock(
  db: Db,
  productId: number,
): Promise<EndpointAnswer<typeof listBatches>['product']> {
  const [product] = await db
    .select({ id: products.id, name: products.name })
    .from(products)
    .where(eq(products.id, productId));
  if (!product) return null;
  const own = await db
    .select({ id: variants.id, value: variants.value, stock: variants.stock })
    .from(variants)
    .where(eq(variants.productId, productId))
    .orderBy(variants.position, variants.id);
  const batches = await readStockOfVariants(
    db,
    own.map(({ id }) => id),
  );
  const dated = (id: number) =>
    sum(batches.map(({ variantId, quantity }) => (variantId === id ? quantity : 0)));
  return {
    ...product,
    variants: own.map((variant) => ({
      ...variant,
      undated: (variant.stock ?? 0) - dated(variant.id),
    })),
  };
}
