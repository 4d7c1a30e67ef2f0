import { inArray } from 'drizzle-orm';
import type { EventData } from '@afiya/contracts/integrations/webhook-events';
import type { Core } from '../../core/core';
import type { Db } from '../../core/database/database';
import { products, variants } from './catalog-tables';
import { batchesOf } from './saving/batching';

/** Whom a change to the catalogue is told to: every process's index, and webhooks. The clock dates it. */
export type Audience = Pick<Core, 'changes' | 'publisher' | 'clock'>;

/** Call it after the write, or before a deletion. */
export async function publishProductChanges(
  tx: Db,
  { publisher }: Audience,
  change: EventData['product.changed']['change'],
  productIds: number[],
): Promise<void> {
  const { id, slug, name, status } = products;
  for (const ids of batchesOf(productIds, 1000)) {
    await publisher.publish(tx, 'product.changed', async () => {
      const rows = await tx
        .select({ product_id: id, slug, name, status })
        .from(products)
        .where(inArray(id, ids))
        .orderBy(id);
      return rows.map((row) => ({ change, ...row }));
    });
  }
}

/** Call it after the write, for the variants whose stock it changed. */
export async function publishStockChanges(
  tx: Db,
  { publisher }: Audience,
  variantIds: number[],
): Promise<void> {
  const { id, productId, sku, stock } = variants;
  for (const ids of batchesOf(variantIds, 1000)) {
    await publisher.publish(tx, 'stock.changed', () =>
      tx
        .select({ variant_id: id, product_id: productId, sku, stock })
        .from(variants)
        .where(inArray(id, ids))
        .orderBy(id),
    );
  }
}
