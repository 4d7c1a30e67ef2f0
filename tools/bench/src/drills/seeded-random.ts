import { createHash } from 'node:crypto';

export interface Random {
  /** A whole number from 0 up to, and not including, the limit. */
  below(limit: number): number;
  oneIn(count: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
}

/** The same seed gives the same choices. */
export function seededRandom(seed: string): Random {
  let turn = 0;
  const below = (limit: number) =>
    createHash('sha256').update(`${seed} ${turn++}`).digest().readUInt32BE() % limit;
  return {
    below,
    oneIn: (count) => below(count) === 0,
    pick: <Item>(items: readonly Item[]) => items[below(items.length)] as Item,
  };
}
