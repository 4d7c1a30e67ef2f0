import type { ListMove } from '@afiya/contracts/backoffice/taxonomy';
import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { Audience } from '../catalog-events';
import type { CollectionRow } from '../product-index/indexed-collections';
import type { ProductIndex } from '../product-index/product-index';
import { lockCatalog } from '../saving/save-products';
import { announceLists, LIST_TABLES, readRows, rowAmong } from './list-rows';
import { inOrder } from './read-lists';

/** A move, and not a whole order, is sent, so that two people's moves both count. */
export async function reorderList(
  tx: Db,
  audience: Audience,
  productIndex: ProductIndex,
  { kind, id, to }: { kind: ListKind; id: number; to: ListMove },
): Promise<CollectionRow> {
  await lockCatalog(tx);
  const rows = await readRows(tx, kind);
  const row = rowAmong(rows, kind, id);
  const ids = inOrder(productIndex, kind, rows)
    .filter(({ parentId }) => parentId === row.parentId)
    .map((each) => each.id);
  const at = ids.indexOf(id);
  const order = ids
    .toSpliced(at, 1)
    .toSpliced({ top: 0, up: Math.max(0, at - 1), down: at + 1 }[to], 0, id);

  const table = LIST_TABLES[kind];
  const list = sql`${`{${order.join()}}`}::text::int[]`;
  await tx
    .update(table)
    .set({ position: sql`array_position(${list}, ${table.id}) - 1` })
    .where(sql`${table.id} = any(${list})`);
  await announceLists(tx, audience);
  return row;
}
