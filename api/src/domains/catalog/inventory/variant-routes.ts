import { eq } from 'drizzle-orm';
import { MAX_STOCK } from '@afiya/contracts/backoffice/limits';
import type { StockCauseKind } from '@afiya/contracts/backoffice/stock-causes';
import { listStockMovements } from '@afiya/contracts/backoffice/stock-history';
import { updateVariant } from '@afiya/contracts/backoffice/variants';
import { toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../../core/core';
import { actorName } from '../../../core/http/access';
import { invalidField, notFound } from '../../../core/http/refusal';
import { refuseToStopCounting } from '../batches/fit-batches';
import { refreshIndex } from '../catalog-changes';
import { publishProductChanges, publishStockChanges } from '../catalog-events';
import { products, variants } from '../catalog-tables';
import { writeSwitchedPrices } from '../saving/staged-prices';
import { recordCounts } from './record-movements';
import { readStockHistory } from './stock-history';
import { changedTerms, oversellAfter, requireStockAsSeen, viewTerms } from './variant-terms';

function stockAfter(
  now: number | null,
  asked: { stock?: number | null; stock_was?: number | null; stock_change?: number },
): number | null {
  const { stock, stock_change: change } = asked;
  const refuse = (message: string) => invalidField('stock_change', message);
  if (stock !== undefined) {
    if (change !== undefined) throw refuse('Give either a new stock or a change to it');
    requireStockAsSeen('stock', now, asked.stock_was);
    return stock;
  }
  if (change === undefined) return now;
  if (now === null) throw refuse('This stock is not counted. Give it a figure first');
  if (change < 0 && now + change < 0) throw refuse(`There are only ${Math.max(now, 0)} in stock`);
  if (now + change > MAX_STOCK) throw refuse(`A stock can be at most ${MAX_STOCK}`);
  return now + change;
}

function causeOf(change: number | undefined): StockCauseKind {
  if (change === undefined) return 'count';
  return change > 0 ? 'arrival' : 'removal';
}

export function serveStock(core: Core): void {
  const { routes, changes } = core;
  routes.serve(listStockMovements, ({ query }) => readStockHistory(core.db, query));

  routes.serveInTransaction(updateVariant, async ({ tx, params, body, identity, logAs }) => {
    const thisOne = eq(variants.id, params.id);
    const itsProduct = tx.select({ id: variants.productId }).from(variants).where(thisOne);
    await writeSwitchedPrices(tx, core, itsProduct);
    const [old] = await tx.select().from(variants).where(thisOne).for('no key update');
    if (!old) throw notFound('Variant not found');

    const { shelf_price: regular, reduced_price: reduced } = body;
    const stock = stockAfter(old.stock, body);
    if (body.stock === null) await refuseToStopCounting(tx, old.id, 'stock');
    const { buy_one_get_one: buyOneGetOne = old.buyOneGetOne } = body;
    const shelfPrice = regular === undefined ? old.shelfPrice : toFils(regular);
    const keepsReduction = regular === undefined && reduced === undefined;
    const newReduction = reduced ? toFils(reduced) : null;
    if (newReduction !== null && newReduction >= shelfPrice) {
      throw invalidField('reduced_price', 'The reduced price must be below the shelf price');
    }
    const reducedPrice = keepsReduction ? old.reducedPrice : newReduction;
    const oversell = oversellAfter(old, body);

    const terms = { shelfPrice, reducedPrice, stock, oversell, buyOneGetOne };
    await tx.update(variants).set(terms).where(thisOne);
    await recordCounts(
      tx,
      [{ variantId: old.id, productId: old.productId, stockBefore: old.stock, stockAfter: stock }],
      {
        kind: causeOf(body.stock_change),
        note: body.stock_note || undefined,
        actor: actorName(identity),
        at: core.clock.now(),
      },
    );
    if (stock !== old.stock) await publishStockChanges(tx, core, [old.id]);
    if (changedTerms(viewTerms(old), viewTerms({ ...old, ...terms, stock: old.stock })).length > 0)
      await publishProductChanges(tx, core, 'updated', [old.productId]);
    await refreshIndex(tx, changes, [old.productId]);
    const [product] = await tx
      .select({ name: products.name })
      .from(products)
      .where(eq(products.id, old.productId));
    const data = viewTerms({ id: old.id, ...terms });
    const changed = changedTerms(viewTerms(old), data).join('; ') || 'no change';
    logAs(`Edited ${[product?.name, old.value].filter(Boolean).join(', ')}: ${changed}`);
    return { data };
  });
}
