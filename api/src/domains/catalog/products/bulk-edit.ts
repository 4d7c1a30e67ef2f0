import { inArray, sql } from 'drizzle-orm';
import { changeProducts } from '@afiya/contracts/backoffice/products';
import type { Core } from '../../../core/core';
import { invalidField } from '../../../core/http/refusal';
import { refreshIndex } from '../catalog-changes';
import { publishProductChanges } from '../catalog-events';
import { products, variants } from '../catalog-tables';
import { lockProducts } from './edit-product';

/** Null where rounding leaves no reduction, or nothing to pay. */
function reducedBy(percent: number | null) {
  if (percent === null) return null;
  const left = 10_000 - Math.round(percent * 100);
  return sql`nullif(nullif((${variants.shelfPrice}::bigint * ${left} + 5000) / 10000, ${variants.shelfPrice}), 0)`;
}

export function serveBulkChanges(core: Core): void {
  const { routes, clock, changes } = core;
  routes.serveInTransaction(changeProducts, async ({ tx, body, logAs }) => {
    const { ids, status, percent_off: percent, buy_one_get_one: buyOneGetOne } = body;
    const done = [
      status && (status === 'live' ? 'Published' : 'Unpublished'),
      percent !== undefined && (percent ? `Took ${percent}% off` : 'Ended the sale of'),
      buyOneGetOne !== undefined && `${buyOneGetOne ? 'Started' : 'Ended'} Buy 1 Get 1 on`,
    ].filter(Boolean);
    if (done.length === 0) throw invalidField('body', 'Say what to change');

    const stored = await lockProducts(tx, core, ids);
    const changed = await tx
      .update(products)
      .set({ status, updatedAt: clock.now() })
      .where(inArray(products.id, ids))
      .returning({ id: products.id, name: products.name });
    const unpriced = changed.find(({ id }) =>
      stored.some(
        (variant) => variant.productId === id && (variant.reducedPrice ?? variant.shelfPrice) === 0,
      ),
    );
    if (status === 'live' && unpriced)
      throw invalidField('status', `${unpriced.name} needs a price before it can be published`);
    if (percent !== undefined || buyOneGetOne !== undefined) {
      await tx
        .update(variants)
        .set({
          buyOneGetOne,
          reducedPrice: percent === undefined ? undefined : reducedBy(percent),
        })
        .where(inArray(variants.productId, ids));
    }
    await publishProductChanges(tx, core, 'updated', ids);
    await refreshIndex(tx, changes, ids);
    logAs(`${done.join(', ')} ${changed.map(({ name }) => name).join(', ')}`);
    return { products: changed.length };
  });
}
