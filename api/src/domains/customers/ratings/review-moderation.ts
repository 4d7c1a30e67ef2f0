import { and, count, desc, eq, type SQL } from 'drizzle-orm';
import {
  listReviews,
  setReviewHidden,
  type ManagedReview,
} from '@afiya/contracts/backoffice/reviews';
import type { Core } from '../../../core/core';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { notFound } from '../../../core/http/refusal';
import { productSummaries, refreshRatings } from '../../catalog';
import { ratings } from './rating-tables';

function view({
  rating,
  name,
}: {
  rating: typeof ratings.$inferSelect;
  name: string;
}): ManagedReview {
  const { id, author, stars, text, hidden } = rating;
  const product = { id: rating.productId, name };
  return { id, product, author, stars, text, hidden, rated_at: rating.ratedAt.toISOString() };
}

export function serveModeration({ routes, db, changes }: Core): void {
  const ofProduct = eq(productSummaries.id, ratings.productId);
  const read = (where: SQL | undefined) =>
    db
      .select({ rating: ratings, name: productSummaries.name })
      .from(ratings)
      .innerJoin(productSummaries, ofProduct)
      .where(where)
      .orderBy(desc(ratings.ratedAt), desc(ratings.id));

  routes.serve(listReviews, async ({ query }) => {
    const where = and(
      query.view && eq(ratings.hidden, query.view === 'hidden'),
      everyWord(query.q, (word) =>
        [productSummaries.name, ratings.author, ratings.text].map((column) =>
          contains(column, word),
        ),
      ),
    );
    const [all] = await db
      .select({ total: count() })
      .from(ratings)
      .innerJoin(productSummaries, ofProduct)
      .where(where);
    const { rows, meta } = await pageOf(read(where), all?.total ?? 0, query);
    return { data: rows.map(view), meta };
  });

  routes.serve(setReviewHidden, async ({ params, body: { hidden }, logAs }) => {
    const thisOne = eq(ratings.id, params.id);
    const [row] = await read(thisOne);
    if (!row) throw notFound('This review has been deleted');
    await db.transaction(async (tx) => {
      await tx.update(ratings).set({ hidden }).where(thisOne);
      await refreshRatings(tx, changes, [row.rating.productId]);
    });
    logAs(`${hidden ? 'Hid' : 'Showed'} a ${row.rating.stars}-star review of ${row.name}`);
    return { data: { ...view(row), hidden } };
  });
}
