// Which batch each unit of an order's line is from. Nothing here reads or writes.
import { sum } from '../../../core/money/allocation';
import {
  mergeShares,
  stateOf,
  takeInTurn,
  unitsInShares,
  unitsOfShare,
  type Batch,
  type Share,
} from '../../catalog';
import { isInShop, unitsOf, unitsOut } from '../orders/line-units';
import type { LineBatch, OrderLine, OrderRow } from '../orders/order-tables';

type Status = Pick<OrderRow, 'status'>;

/** The batches of some orders, as they are today. */
export interface KnownBatches {
  byId: ReadonlyMap<number, Batch>;
  today: string;
}

/** The units that the line still has, in the shop or with its buyer. The undated ones are last. */
export function sharesOf(order: Status, line: OrderLine): Share[] {
  const { held, sent } = unitsOf(order, line);
  const dated = (line.batches ?? []).map((part) => ({ id: part.id, quantity: unitsOut(part) }));
  return [...dated, { id: null, quantity: held + sent - unitsInShares(dated) }].filter(
    ({ quantity }) => quantity > 0,
  );
}

/** The same with their batches, the first to expire first, and without the undated ones. */
export function batchesIn(
  order: Status,
  line: OrderLine,
  { byId }: KnownBatches,
): { batch: Batch; quantity: number }[] {
  return sharesOf(order, line)
    .flatMap(({ id, quantity }) => {
      const batch = byId.get(id ?? 0);
      return batch ? [{ batch, quantity }] : [];
    })
    .sort((a, b) => a.batch.expiresOn.localeCompare(b.batch.expiresOn) || a.batch.id - b.batch.id);
}

/**
 * In the order that a line gives its units up: recalled, too old, and then the others. In the shop it keeps
 * those that expire first. What a buyer sends back counts as the oldest, so that no date is overstated.
 */
export function inOrderOfRelease(
  order: Status,
  shares: Share[],
  { byId, today }: KnownBatches,
  named?: number,
): Share[] {
  const keyOf = ({ id }: Share) => {
    const batch = byId.get(id ?? 0);
    const state = batch ? stateOf(batch, today) : 'on_sale';
    const rank = id === named ? 0 : { recalled: 1, too_old: 2, on_sale: 3 }[state];
    return { rank, date: batch?.expiresOn ?? '9999' };
  };
  const direction = isInShop(order) ? -1 : 1;
  return shares.toSorted((one, other) => {
    const [a, b] = [keyOf(one), keyOf(other)];
    return a.rank - b.rank || direction * a.date.localeCompare(b.date);
  });
}

/** What `some` have that `others` lack. */
export const sharesBeyond = (some: Share[], others: Share[]): Share[] =>
  some
    .map(({ id, quantity }) => ({ id, quantity: quantity - unitsOfShare(others, id) }))
    .filter(({ quantity }) => quantity > 0);

/** The line's batches after it has got some units and given others up altogether. */
export function exchanged(
  { batches = [] }: OrderLine,
  got: Share[],
  givenUp: Share[],
): LineBatch[] | undefined {
  const added = got.flatMap(({ id }) =>
    id === null || batches.some((part) => part.id === id) ? [] : [{ id, quantity: 0 }],
  );
  const parts = [...batches, ...added]
    .map((part) => ({
      ...part,
      quantity: part.quantity + unitsOfShare(got, part.id) - unitsOfShare(givenUp, part.id),
    }))
    .filter(({ quantity }) => quantity > 0);
  return parts.length > 0 ? parts : undefined;
}

/** Of some units that a line gives up in the shop, those that had come out of a counted stock. */
export function countedAmong({ stockTaken, batches = [] }: OrderLine, shares: Share[]): Share[] {
  const undated = stockTaken - unitsInShares(batches);
  return shares
    .map((share) =>
      share.id === null ? { id: null, quantity: Math.min(share.quantity, undated) } : share,
    )
    .filter(({ quantity }) => quantity > 0);
}

/**
 * Shares out among a line's batches the units that have been restocked or written off between two
 * states of its order. `named` is the batch that staff have seen them to be of.
 */
export function followUnits(
  [before, earlier]: [Status, OrderLine],
  [after, later]: [Status, OrderLine],
  known: KnownBatches,
  named?: number,
): { batches: LineBatch[] | undefined; restocked: Share[] } {
  const [was, now] = [unitsOf(before, earlier), unitsOf(after, later)];
  const parts = earlier.batches ?? [];
  const inTurn = (shares: Share[], count: number) =>
    takeInTurn(inOrderOfRelease(before, shares, known, named), count);
  const lost = parts.map(({ id, writtenOff = 0 }) => ({ id, quantity: writtenOff }));
  const recovered = inTurn(
    [...lost, { id: null, quantity: was.writtenOff - unitsInShares(lost) }],
    was.writtenOff - now.writtenOff,
  );
  const out = sharesOf(before, earlier);
  // Those that are written off go first: of a mixed return, the sellable ones are the better ones.
  const writtenOff = inTurn(out, now.writtenOff - was.writtenOff);
  const taken = inTurn(
    sharesBeyond(out, writtenOff),
    now.restocked - was.restocked - unitsInShares(recovered),
  );
  const restocked = mergeShares([...recovered, ...taken]);
  // A guess must not take an order off the list of a later recall.
  const isOnlyBatch =
    parts.length === 1 && sum(parts.map(({ quantity }) => quantity)) === earlier.quantity;
  const isCertain = (id: number) => isOnlyBatch || id === named || now.restocked === later.quantity;

  const batches = earlier.batches?.map((part) => {
    const back = unitsOfShare(restocked, part.id);
    const moved = {
      ...part,
      restocked: (part.restocked ?? 0) + back,
      writtenOff:
        (part.writtenOff ?? 0) +
        unitsOfShare(writtenOff, part.id) -
        unitsOfShare(recovered, part.id),
    };
    return part.sent && isCertain(part.id)
      ? { ...moved, sent: Math.max(part.sent - back, unitsOut(moved)) }
      : moved;
  });
  return { batches, restocked };
}
