import type { ListKind } from '@afiya/contracts/backoffice/taxonomy-limits';
import { arrayContains, eq } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { ListAudience } from '../taxonomy/codes-port';
import { announcePromotions } from './promotion-changes';
import { promotions } from './promotion-tables';

/** Passes the promotions and codes of a brand or category that is going on to those that take its place. */
export async function passPromotionsOn(
  tx: Db,
  { changes, passCodesOn }: ListAudience,
  kind: ListKind,
  goneId: number,
  heirIds: number[],
): Promise<void> {
  if (kind === 'goals' || heirIds.length === 0) return;
  const key = kind === 'brands' ? 'brandIds' : 'categoryIds';
  await passCodesOn(tx, key, goneId, heirIds);
  const rows = await tx
    .select()
    .from(promotions)
    .where(arrayContains(promotions[key], [goneId]))
    .for('update');
  for (const row of rows) {
    const ids = new Set(row[key].flatMap((id) => (id === goneId ? heirIds : id)));
    await tx
      .update(promotions)
      .set({ [key]: [...ids], version: row.version + 1 })
      .where(eq(promotions.id, row.id));
  }
  if (rows.length > 0) await announcePromotions(tx, changes);
}
