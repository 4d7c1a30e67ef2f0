import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Changes } from '../../../core/database/changes';
import type { Db } from '../../../core/database/database';
import { productSummaries, refreshRatings } from '../../catalog';
import { orderSummaries } from '../../ordering';
import type { DataHolder } from '../accounts/account-context';
import { asCustomer, asGuest } from './purchases';
import { ratingLinks, ratings } from './rating-tables';

export function ratingsHolder(changes: Changes): DataHolder {
  const by = (buyer: string): SQL => eq(ratings.buyer, buyer);

  async function remove(tx: Db, which: SQL | undefined): Promise<void> {
    const removed = await tx.delete(ratings).where(which).returning();
    if (removed.length > 0)
      await refreshRatings(
        tx,
        changes,
        removed.map(({ productId }) => productId),
      );
  }

  async function endLinks(tx: Db, ofOrders: SQL | undefined): Promise<void> {
    const references = tx
      .select({ reference: orderSummaries.reference })
      .from(orderSummaries)
      .where(ofOrders);
    await tx.delete(ratingLinks).where(inArray(ratingLinks.orderReference, references));
  }

  return {
    name: 'ratings',
    export: (db, { id }) =>
      db
        .select({
          product: productSummaries.name,
          stars: ratings.stars,
          text: ratings.text,
          author: ratings.author,
          rated_at: ratings.ratedAt,
        })
        .from(ratings)
        .innerJoin(productSummaries, eq(productSummaries.id, ratings.productId))
        .where(by(asCustomer(id))),
    async erase(tx, { id }) {
      await endLinks(tx, eq(orderSummaries.customerId, id));
      await remove(tx, by(asCustomer(id)));
    },
    readdress: (tx, { id, email }) =>
      endLinks(tx, and(eq(orderSummaries.customerId, id), eq(orderSummaries.email, email))),
    async claim(tx, { id, email }) {
      // One buyer has one rating of a product: the account's own is the one that stays.
      const rated = tx
        .select({ id: ratings.productId })
        .from(ratings)
        .where(by(asCustomer(id)));
      await remove(tx, and(by(asGuest(email)), inArray(ratings.productId, rated)));
      await tx
        .update(ratings)
        .set({ buyer: asCustomer(id) })
        .where(by(asGuest(email)));
    },
  };
}
