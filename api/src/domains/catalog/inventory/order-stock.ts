// What orders take from the stock, and give back.
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { Refusal } from '../../../core/http/refusal';
import { readBatches, readStockOfVariants, stateOf } from '../batches/read-batches';
import { followDates } from '../batches/sale-states';
import { takeInTurn, unitsInShares, type Share } from '../batches/shares';
import type { Audience } from '../catalog-events';
import { lockVariants, moveStock, type Step } from './move-stock';
import { nameOf, type Labels } from './offers';
import type { StockCause } from './record-movements';

interface Goods {
  variantId: number;
  productId: number;
}

type Batched = Share & { id: number };

export interface Taken {
  /** The units that came out of a counted stock. */
  stockTaken: number;
  /** Undefined if all of them are undated. */
  batches: Batched[] | undefined;
}

const variantIdsOf = (lines: Goods[]): number[] => lines.map(({ variantId }) => variantId);

const stepOf = ({ variantId, productId }: Goods, id: Share['id'], change: number): Step => ({
  variantId,
  productId,
  change,
  ...(id !== null && { batchId: id, batchChange: change }),
});

/**
 * Takes every line's units, or refuses, which must roll the transaction back. They come from the
 * batches that expire first and then from the undated stock, unless the line names its `shares`.
 */
export async function takeStock<Wanted extends Goods & Labels & { quantity: number }>(
  tx: Db,
  audience: Audience,
  lines: Wanted[],
  cause: StockCause,
  sharesOf?: (line: Wanted) => Share[],
): Promise<(Omit<Wanted, keyof Taken> & Taken)[]> {
  const locked = await lockVariants(tx, variantIdsOf(lines));
  const stored = await readStockOfVariants(tx, variantIdsOf(lines));
  const onSale = await followDates(tx, audience, locked, stored);
  const left = new Map([...locked].map(([id, { stock }]) => [id, stock]));
  const steps: Step[] = [];

  const taken = lines.map((line) => {
    const { variantId, quantity } = line;
    const stock = left.get(variantId);
    if (stock === null) return { ...line, stockTaken: 0, batches: undefined };
    const own = onSale.filter((batch) => batch.variantId === variantId);
    const undated = locked.get(variantId)?.oversell ? Infinity : (stock ?? 0) - unitsInShares(own);
    const sources: Share[] = [...own, { id: null, quantity: Math.max(0, undated) }];
    const shares = sharesOf?.(line) ?? takeInTurn(sources, quantity);
    const isThere = (share: Share) =>
      sources.some(({ id, quantity: most }) => id === share.id && share.quantity <= most);
    const isEnough = undated >= 0 || quantity <= (stock ?? 0) || sharesOf !== undefined;
    if (unitsInShares(shares) < quantity || !shares.every(isThere) || !isEnough)
      throw new Refusal(409, 'out_of_stock', (t) =>
        t('{name} is out of stock', { name: nameOf(line, t.locale) }),
      );
    for (const share of shares) {
      steps.push(stepOf(line, share.id, -share.quantity));
      for (const batch of own) if (batch.id === share.id) batch.quantity -= share.quantity;
    }
    left.set(variantId, (stock ?? 0) - quantity);
    const batches = shares.flatMap(({ id, quantity }) => (id === null ? [] : [{ id, quantity }]));
    return { ...line, stockTaken: quantity, batches: batches.length > 0 ? batches : undefined };
  });
  await moveStock(tx, audience, locked, steps, cause);
  return taken;
}

/** Each share goes back where it came from. A stock that is no longer counted takes none. */
export async function returnStock(
  tx: Db,
  audience: Audience,
  lines: (Goods & { shares: Share[] })[],
  cause: StockCause,
): Promise<void> {
  const locked = await lockVariants(tx, variantIdsOf(lines));
  const batches = await readBatches(
    tx,
    lines.flatMap(({ shares }) => shares.flatMap(({ id }) => id ?? [])),
  );
  const steps = lines
    .filter(({ variantId }) => typeof locked.get(variantId)?.stock === 'number')
    .flatMap((line) =>
      line.shares.map(({ id, quantity }) => {
        const step = stepOf(line, id, quantity);
        return id === null || batches.get(id)?.isOnSale ? step : { ...step, change: 0 };
      }),
    );
  await moveStock(tx, audience, locked, steps, cause);
}

/** What a variant has to give, the first to expire first. The undated stock is last, and has no limit if it is not counted. */
export async function readSources(
  tx: Db,
  { clock }: Audience,
  variantId: number,
): Promise<Share[]> {
  const stock = (await lockVariants(tx, [variantId])).get(variantId)?.stock;
  const stored = await readStockOfVariants(tx, [variantId]);
  const today = dubaiDay(clock.now());
  return [
    ...stored
      .filter((batch) => stateOf(batch, today) === 'on_sale')
      .map(({ id, quantity }) => ({ id, quantity })),
    { id: null, quantity: stock === null ? Infinity : (stock ?? 0) - unitsInShares(stored) },
  ];
}
