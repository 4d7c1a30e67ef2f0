import {
  MAX_CHANGES_LISTED,
  type ImportChanges,
  type PriceChange,
  type StockChange,
} from '@afiya/contracts/backoffice/imports';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { ProductPlan } from '../../../catalog';

/** Counts all, and holds only the largest. */
function ranking<Change>() {
  let held: { change: Change; size: number }[] = [];
  let total = 0;
  const trim = () => (held = held.sort((a, b) => b.size - a.size).slice(0, MAX_CHANGES_LISTED));
  return {
    add(change: Change, size: number): void {
      total += 1;
      if (held.push({ change, size }) > 4 * MAX_CHANGES_LISTED) trim();
    },
    list: () => ({ total, largest: trim().map(({ change }) => change) }),
  };
}

/** By ratio, so that a slipped decimal point outranks a dear product's ordinary rise. */
const ratio = (a: number, b: number): number => (Math.max(a, b) + 1) / (Math.min(a, b) + 1);
const orNull = (fils: number | null) => (fils === null ? null : fromFils(fils));

export interface LargestChanges {
  note(record: number, plan: ProductPlan): void;
  list(): ImportChanges;
}

export function createLargestChanges(): LargestChanges {
  const [prices, stock] = [ranking<PriceChange>(), ranking<StockChange>()];
  return {
    note(record, { stored, variants }) {
      for (const [at, step] of variants.steps.entries()) {
        if (!stored || !('stored' in step)) continue;
        const [old, now] = [{ ...step.stored }, { ...step.stored, ...step.changes }];
        // A slip in a sale with dates is as costly as in any other.
        const dated = variants.datedSales[at];
        if (dated) {
          old.reducedPrice ??=
            stored.importedSales.find(({ variantId }) => variantId === old.id)?.price ?? null;
          now.reducedPrice = dated.price;
        }
        const which = { record, product: stored.row.name, variant: now.value, sku: now.sku };
        if (old.shelfPrice !== now.shelfPrice || old.reducedPrice !== now.reducedPrice) {
          const paid = ratio(
            old.reducedPrice ?? old.shelfPrice,
            now.reducedPrice ?? now.shelfPrice,
          );
          const change = {
            ...which,
            from: {
              shelf_price: fromFils(old.shelfPrice),
              reduced_price: orNull(old.reducedPrice),
            },
            to: { shelf_price: fromFils(now.shelfPrice), reduced_price: orNull(now.reducedPrice) },
          };
          prices.add(change, Math.max(paid, ratio(old.shelfPrice, now.shelfPrice)));
        }
        if (old.stock !== now.stock) {
          const units = Math.abs((now.stock ?? 0) - (old.stock ?? 0));
          stock.add({ ...which, from: old.stock, to: now.stock }, units);
        }
      }
    },
    list: () => ({ prices: prices.list(), stock: stock.list() }),
  };
}
