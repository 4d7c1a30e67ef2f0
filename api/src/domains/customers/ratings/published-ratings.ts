import { and, count, desc, eq, inArray, isNotNull, ne, not, or, sql } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import type { RatingsSource } from '../../catalog';
import { ratings } from './rating-tables';
import { viewReply } from './review-replies';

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
        .where(
          and(
            eq(ratings.productId, productId),
            or(ne(ratings.text, ''), isNotNull(ratings.reply)),
            not(ratings.hidden),
          ),
        )
        .orderBy(desc(ratings.ratedAt), desc(ratings.id))
        .limit(limit);
      return rows.map((row) => ({
        stars: row.stars,
        text: row.text,
        author: row.author,
        rated_at: row.ratedAt.toISOString(),
        verified_purchase: row.isVerified,
        reply: viewReply(row),
      }));
    },
  };
}
