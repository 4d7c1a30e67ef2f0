import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import {
  mergeShares,
  nameOf,
  readBatches,
  readSources,
  returnStock,
  stateOf,
  takeInTurn,
  takeStock,
  unitsInShares,
  unitsOfShare,
  type Share,
} from '../../catalog';
import { changeOrder, saveOrder, withActivity } from '../orders/order-store';
import type { OrderLine, OrderRow } from '../orders/order-tables';
import { lockGoods, readKnownBatches, readUnpackedWith } from './batch-orders';
import { countedAmong, exchanged, sharesBeyond, sharesOf } from './line-batches';
import { readHeldOrders } from './order-hold';

async function inWords(tx: Db, shares: Share[]): Promise<string> {
  const batches = await readBatches(
    tx,
    shares.flatMap(({ id }) => id ?? []),
  );
  return shares
    .map(
      ({ id, quantity }) =>
        `${quantity} ${id === null ? 'undated' : `of ${batches.get(id)?.code}`}`,
    )
    .join(' and ');
}

/** Makes a line's units those of `wanted`. The order and its goods are locked. */
export async function exchangeUnits(
  tx: Db,
  core: Core,
  order: OrderRow,
  { line, wanted }: { line: OrderLine; wanted: Share[] },
  by: string,
): Promise<OrderRow> {
  const had = sharesOf(order, line);
  const [got, givenUp] = [sharesBeyond(wanted, had), sharesBeyond(had, wanted)];
  if (got.length === 0) return order;
  const cause = { kind: 'batch_swap', reference: order.reference, actor: by } as const;
  const shares = countedAmong(line, givenUp);
  await returnStock(tx, core, [{ ...line, shares }], cause);
  const asked = { ...line, quantity: unitsInShares(got) };
  const [taken] = await takeStock(tx, core, [asked], cause, () => got);
  const changed = {
    ...line,
    batches: exchanged(line, got, givenUp),
    stockTaken: line.stockTaken + (taken?.stockTaken ?? 0) - unitsInShares(shares),
  };
  return saveOrder(tx, order, {
    lines: order.lines.map((each) => (each.variantId === line.variantId ? changed : each)),
    ...withActivity(order, core.clock.now(), {
      kind: 'batch',
      by,
      title: 'Other units taken',
      detail: `${nameOf(line)}: ${await inWords(tx, got)}, in place of ${await inWords(tx, givenUp)}`,
    }),
  });
}

const isUnpacked = ({ status }: OrderRow) => status === 'placed' || status === 'pending_payment';

/** Gives each unpacked order other units for those that are too old, if there are enough. The rest stay held. */
export async function replaceOldUnits(core: Core): Promise<void> {
  const { db, clock } = core;
  for (const stale of (await readHeldOrders(db, clock.now())).filter(isUnpacked))
    await changeOrder(db, stale, async (tx, locked) => {
      let order = locked;
      if (!isUnpacked(order)) return order;
      await lockGoods(tx, order);
      const { byId, today } = await readKnownBatches(tx, [order], clock.now());
      const isTooOld = ({ id }: Share) => {
        const batch = byId.get(id ?? 0);
        return batch !== undefined && stateOf(batch, today) === 'too_old';
      };
      for (const line of locked.lines) {
        const had = sharesOf(order, line);
        const count = unitsInShares(had.filter(isTooOld));
        const others =
          count > 0 ? takeInTurn(await readSources(tx, core, line.variantId), count) : [];
        if (count === 0 || unitsInShares(others) < count) continue;
        const wanted = mergeShares([...had.filter((share) => !isTooOld(share)), ...others]);
        order = await exchangeUnits(tx, core, order, { line, wanted }, 'the shop');
      }
      return order;
    });
}

/** Units that were sold beyond the stock will come from the batch that has now arrived, so their orders get it. */
export async function fillBackorders(core: Core, variantId: number): Promise<void> {
  const { db } = core;
  const owed = (sources: Share[]) => -unitsOfShare(sources, null);
  if (owed(await db.transaction((tx) => readSources(tx, core, variantId))) <= 0) return;
  // The latest orders are the ones that found no stock.
  for (const stale of (await readUnpackedWith(db, variantId)).reverse())
    await changeOrder(db, stale, async (tx, order) => {
      const line = order.lines.find((each) => each.variantId === variantId);
      if (!line || !isUnpacked(order)) return order;
      await lockGoods(tx, order);
      const sources = await readSources(tx, core, variantId);
      const had = sharesOf(order, line);
      const undated = unitsOfShare(countedAmong(line, had), null);
      const others = takeInTurn(sources, Math.min(undated, owed(sources)));
      const kept = sharesBeyond(had, [{ id: null, quantity: unitsInShares(others) }]);
      const wanted = mergeShares([...kept, ...others]);
      return exchangeUnits(tx, core, order, { line, wanted }, 'the shop');
    });
}
