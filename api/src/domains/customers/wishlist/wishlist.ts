import { and, desc, eq, sql } from 'drizzle-orm';
import {
  addToWishlist,
  describeWishlist,
  getWishlist,
  joinWishlist,
  removeFromWishlist,
  type VariantForSale,
} from '@afiya/contracts/account/wishlist';
import { MAX_WISHLIST_ITEMS } from '@afiya/contracts/account/wishlist-channels';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { prepared } from '../../../core/database/prepared-statement';
import { notFound, Refusal } from '../../../core/http/refusal';
import { currentItems, type Catalog } from '../../catalog';
import type { Accounts } from '../accounts/accounts';
import { lockCustomer } from '../accounts/customers';
import { wishlistItems } from './wishlist-tables';

const selectSaved = prepared((db) =>
  db
    .select({ variantId: wishlistItems.variantId })
    .from(wishlistItems)
    .where(eq(wishlistItems.customerId, sql.placeholder('customerId')))
    .orderBy(desc(wishlistItems.id))
    .prepare('wishlist'),
);

export function serveWishlist(
  { routes, db }: Core,
  { accounts, catalog }: { accounts: Accounts; catalog: Catalog },
): void {
  const describe = async (tx: Db, ids: number[]): Promise<VariantForSale[]> => [
    ...(await currentItems(tx, catalog.productIndex, ids)).values(),
  ];

  async function read(tx: Db, customerId: number): Promise<VariantForSale[]> {
    const rows = await selectSaved(tx).execute({ customerId });
    return describe(
      tx,
      rows.map(({ variantId }) => variantId),
    );
  }

  /** Saves as many as there is room for. Entries that are not on sale take up none. */
  function save(customerId: number, items: VariantForSale[]): Promise<VariantForSale[]> {
    return db.transaction(async (tx) => {
      await lockCustomer(tx, customerId);
      const saved = new Set((await read(tx, customerId)).map(({ id }) => id));
      const fresh = items
        .filter(({ id }) => !saved.has(id))
        .slice(0, Math.max(0, MAX_WISHLIST_ITEMS - saved.size));
      const rows = fresh.reverse().map(({ id }) => ({ customerId, variantId: id }));
      if (rows.length > 0) await tx.insert(wishlistItems).values(rows).onConflictDoNothing();
      return read(tx, customerId);
    });
  }

  routes.serve(getWishlist, async ({ customerId }) => ({ data: await read(db, customerId) }));
  routes.serve(describeWishlist, async ({ body }) => ({
    data: await describe(db, body.product_variant_ids),
  }));
  routes.serve(joinWishlist, async ({ body, customerId }) => ({
    data: await save(customerId, await describe(db, body.product_variant_ids)),
  }));

  routes.serve(addToWishlist, async ({ body, customerId }) => {
    const [item] = await describe(db, [body.product_variant_id]);
    if (!item) throw notFound('Product not found');
    const data = await save(customerId, [item]);
    if (data.some(({ id }) => id === item.id)) return { data };
    throw new Refusal(
      409,
      'wishlist_full',
      `A wishlist holds up to ${MAX_WISHLIST_ITEMS} items. Remove one first`,
    );
  });

  routes.serve(removeFromWishlist, async ({ body, customerId }) => {
    await db
      .delete(wishlistItems)
      .where(
        and(
          eq(wishlistItems.customerId, customerId),
          eq(wishlistItems.variantId, body.product_variant_id),
        ),
      );
    return { data: await read(db, customerId) };
  });

  accounts.addDataHolder({ name: 'wishlist', export: (tx, { id }) => read(tx, id) });
}
