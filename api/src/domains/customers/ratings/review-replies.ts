import { eq } from 'drizzle-orm';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { refreshRatings } from '../../catalog';
import { ratings } from './rating-tables';

/** Sets the shop's answer to a review, or with null removes it. An import gives its own source and date. */
export async function saveReply(
  tx: Db,
  changes: Changes,
  ratingId: number,
  reply: { text: string; at: Date; source: string } | null,
): Promise<void> {
  const saved = await tx
    .update(ratings)
    .set({ reply: reply && { ...reply, at: reply.at.toISOString() } })
    .where(eq(ratings.id, ratingId))
    .returning({ productId: ratings.productId });
  for (const { productId } of saved) await refreshRatings(tx, changes, [productId]);
}

export function viewReply({
  reply,
}: typeof ratings.$inferSelect): { text: string; at: string } | undefined {
  return reply ? { text: reply.text, at: reply.at } : undefined;
}
