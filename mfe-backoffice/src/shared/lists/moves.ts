export const MOVE_ICONS = {
  top: 'M5 4h14M12 20V9M7 13.5l5-5 5 5',
  up: 'M12 19V5M6.5 10.5 12 5l5.5 5.5',
  down: 'M12 5v14M6.5 13.5 12 19l5.5-5.5',
};

export const MOVE_WORDS = { top: 'to the top', up: 'up', down: 'down' };

export const MOVES = ['top', 'up', 'down'] as const;

export function moved<Item>(
  items: readonly Item[],
  from: number,
  to: (typeof MOVES)[number],
): Item[] {
  const others = items.filter((_, at) => at !== from);
  others.splice({ top: 0, up: from - 1, down: from + 1 }[to], 0, ...items.slice(from, from + 1));
  return others;
}
