import { and, count, desc, eq, type SQL } from 'drizzle-orm';
import {
  listReviews,
  removeReviewReply,
  setReviewHidden,
  setReviewReply,
  type ManagedReview,
} from '@afiya/contracts/backoffice/reviews';
import type { Core } from '../../../core/core';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { notFound } from '../../../core/http/refusal';
import { productSummaries, refreshRatings } from '../../catalog';
import { ratings } from './rating-tables';
import { saveReply, viewReply } from './review-replies';

function view({
  rating,
  name,
}: {
  rating: typeof ratings.$inferSelect;
  name: string;
}): ManagedReview {
  const { id, author, stars, text, hidden } = rating;
  const product = { id: rating.productId, name };
  return {
    id,
    product,
    author,
    stars,
    text,
    hidden,
    rated_at: rating.ratedAt.toISOString(),
    reply: viewReply(rating),
  };
}

export function serveModeration({ routes, db, changes, clock }: Core): void {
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

  async function requireReview(id: number) {
    const [row] = await read(eq(ratings.id, id));
    if (!row) throw notFound('This review has been deleted');
    return row;
  }

  routes.serve(setReviewReply, async ({ params: { id }, body: { text }, logAs }) => {
    await db.transaction((tx) =>
      saveReply(tx, changes, id, { text, at: clock.now(), source: 'staff' }),
    );
    const row = await requireReview(id);
    logAs(`Answered a ${row.rating.stars}-star review of ${row.name}`);
    return { data: view(row) };
  });

  routes.serve(removeReviewReply, async ({ params: { id }, logAs }) => {
    await db.transaction((tx) => saveReply(tx, changes, id, null));
    const row = await requireReview(id);
    logAs(`Removed the answer to a ${row.rating.stars}-star review of ${row.name}`);
    return { data: view(row) };
  });

  routes.serve(setReviewHidden, async ({ params, body: { hidden }, logAs }) => {
    const thisOne = eq(ratings.id, params.id);
    const row = await requireReview(params.id);
    await db.transaction(async (tx) => {
      await tx.update(ratings).set({ hidden }).where(thisOne);
      await refreshRatings(tx, changes, [row.rating.productId]);
    });
    logAs(`${hidden ? 'Hid' : 'Showed'} a ${row.rating.stars}-star review of ${row.name}`);
    return { data: { ...view(row), hidden } };
  });
}
