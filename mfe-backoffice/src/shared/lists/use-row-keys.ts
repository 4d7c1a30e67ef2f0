import { useState } from 'react';

interface RowKeys<Item> {
  keyAt(at: number): string;
  /** Call it with the list that is about to replace this one. */
  follow(next: readonly Item[]): void;
}

/** Keys for items that have no id, so that focus and an open row move with their item. */
export function useRowKeys<Item>(items: readonly Item[]): RowKeys<Item> {
  const [{ keys, round }, setKnown] = useState({ keys: [] as string[], round: 0 });
  const keyAt = (at: number): string => keys[at] ?? `${round} ${at}`;
  return {
    keyAt,
    follow: (next) =>
      setKnown({
        keys: next.map((item, at) =>
          items.includes(item) ? keyAt(items.indexOf(item)) : `${round} new ${at}`,
        ),
        round: round + 1,
      }),
  };
}
