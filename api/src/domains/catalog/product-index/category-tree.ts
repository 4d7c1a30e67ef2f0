export interface TreeRow {
  id: number;
  parentId?: number | null;
}

/** The rows above each one, its parent first. */
export function ancestorsIn<Row extends TreeRow>(rows: readonly Row[]): (id: number) => Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  const parentOf = (id: number) => byId.get(byId.get(id)?.parentId ?? 0);
  return (id) => {
    const found: Row[] = [];
    // The commands refuse a circle, but one made in SQL must not hang the shop.
    for (let row = parentOf(id); row && !found.includes(row); row = parentOf(row.id))
      found.push(row);
    return found;
  };
}
