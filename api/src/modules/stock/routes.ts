import { eq } from 'drizzle-orm';
import { updateVariant } from '@afiya/contracts/backoffice/variants';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import type { Core } from '../../core';
import { invalidField, notFound } from '../../http/refusal';
import { CATALOGUE_CHANGED, variants } from '../catalogue';

export function serveStock({ routes, db, changes }: Core): void {
  routes.serve(updateVariant, ({ params, body }) =>
    db.transaction(async (tx) => {
      const thisOne = eq(variants.id, params.id);
      const [old] = await tx.select().from(variants).where(thisOne).for('no key update');
      if (!old) throw notFound('Variant not found');

      const { shelf_price: shelf, reduced_price: reduced, stock = old.stock } = body;
      const { buy_one_get_one: buyOneGetOne = old.buyOneGetOne } = body;
      const shelfPrice = shelf === undefined ? old.shelfPrice : toFils(shelf);
      const keepsReduction = shelf === undefined && reduced === undefined;
      const newReduction = typeof reduced === 'number' ? toFils(reduced) : null;
      if (newReduction !== null && newReduction >= shelfPrice) {
        throw invalidField('reduced_price', 'The reduced price must be below the shelf price');
      }
      const reducedPrice = keepsReduction ? old.reducedPrice : newReduction;
      // A stock that is set by hand is a limit, even if the imported file allowed overselling.
      const oversell = old.oversell && body.stock === undefined;

      await tx
        .update(variants)
        .set({ shelfPrice, reducedPrice, stock, oversell, buyOneGetOne })
        .where(thisOne);
      await changes.announce(tx, CATALOGUE_CHANGED, [old.productId]);
      return {
        data: {
          id: old.id,
          shelf_price: fromFils(shelfPrice),
          reduced_price: reducedPrice === null ? null : fromFils(reducedPrice),
          stock,
          buy_one_get_one: buyOneGetOne,
        },
      };
    }),
  );
}
