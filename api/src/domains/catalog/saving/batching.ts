/** Keeps a statement well under the 32,767 values that the embedded engine can bind. */
const ROWS_PER_STATEMENT = 500;

export function batchesOf<Item>(items: readonly Item[], size = ROWS_PER_STATEMENT): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The stated fields of `wanted` that `stored` does not already have. */
export function differences<Row extends object>(stored: Row, wanted: Partial<Row>): Partial<Row> {
  const entries = Object.entries(wanted).filter(
    ([key, value]) =>
      value !== undefined && JSON.stringify(value) !== JSON.stringify(stored[key as keyof Row]),
  );
  return Object.fromEntries(entries) as Partial<Row>;
}

export const isEmpty = (changes: object): boolean => Object.keys(changes).length === 0;

export interface Edit<Row> {
  stored: Row;
  changes: Partial<Row>;
}
