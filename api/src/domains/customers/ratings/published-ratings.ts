import { and, count, desc, eq, inArray, ne, not, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { RatingsSource } from '../../catalog';
import { ratings } from './rating-tables';

/** What cards and product pages show. */
export function publishedRatings(db: Db): RatingsSource {
  return {
    summaries: (productIds) =>
      db
        .select({
          productId: ratings.productId,
          average: sql`round(avg(${ratings.stars}), 1)`.mapWith(Number),
          count: count(),
        })
        .from(ratings)
        .where(and(not(ratings.hidden), productIds && inArray(ratings.productId, productIds)))
        .groupBy(ratings.productId),

    async reviews(productId, limit) {
      const rows = await db
        .select()
        .from(ratings)
        .where(and(eq(ratings.productId, productId), ne(ratings.text, ''), not(ratings.hidden)))
        .orderBy(desc(ratings.ratedAt), desc(ratings.id))
        .limit(limit);
      return rows.map(({ stars, text, author, ratedAt }) => ({
        stars,
        text,
        author,
        rated_at: ratedAt.toISOString(),
      }));
    },
  };
}
