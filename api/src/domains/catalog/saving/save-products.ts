import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { products } from '../catalog-tables';
import { recordWrites } from '../inventory/record-movements';
import { applyWrites } from './apply-writes';
import { batchesOf } from './batching';
import { createNameAllocator } from './name-allocation';
import { prepareWrites, type SaveOptions } from './prepare-writes';
import type { ProductInput, SaveResult } from './product-input';
import { loadProducts, planProduct } from './product-plan';

/** Slugs are chosen from what was read, so there is one writer at a time. Held until the commit. */
export async function lockCatalog(tx: Db): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('save-products'))`);
}

/**
 * Creates or updates products by source key, and says what became of each, in the order given.
 * Call it in a transaction, from a command that refreshes the index.
 */
export async function saveProducts(
  tx: Db,
  inputs: ProductInput[],
  options: SaveOptions,
): Promise<SaveResult[]> {
  await lockCatalog(tx);
  const naming = createNameAllocator();
  const all: SaveResult[] = [];
  for (const batch of batchesOf(inputs)) {
    const keys = batch.map(({ sourceKey }) => sourceKey);
    const found = await loadProducts(tx, inArray(products.sourceKey, keys));
    const stored = new Map(found.map((product) => [product.row.sourceKey, product]));
    const plans = batch.map((input) => planProduct(input, stored.get(input.sourceKey)));
    const { results, additions, edits } = await prepareWrites(tx, plans, naming, options);
    const by = { actor: 'the shop', at: options.now };
    await recordWrites(tx, edits, { ...by, kind: 'import' });
    await recordWrites(tx, additions, { ...by, kind: 'opening' });
    await applyWrites(tx, edits);
    await applyWrites(tx, additions);
    all.push(...results);
    await yieldToRequests();
  }
  return all;
}
