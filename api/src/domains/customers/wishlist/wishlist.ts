import { and, desc, eq } from 'drizzle-orm';
import {
  addToWishlist,
  describeWishlist,
  getWishlist,
  joinWishlist,
  removeFromWishlist,
  type VariantForSale,
} from '@afiya/contracts/account/wishlist';
import { MAX_WISHLIST_ITEMS } from '@afiya/contracts/account/wishlist-channels';
import type { Locale } from '@afiya/contracts/i18n/locale';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { gathered, isAmongKeys } from '../../../core/database/gathered-reads';
import { prepared } from '../../../core/database/prepared-statement';
import { notFound, Refusal } from '../../../core/http/refusal';
import { currentItems, type Catalog } from '../../catalog';
import type { Accounts } from '../accounts/accounts';
import { lockCustomer } from '../accounts/customers';
import { wishlistItems } from './wishlist-tables';

const selectSaved = prepared((db) =>
  db
    .select({ customerId: wishlistItems.customerId, variantId: wishlistItems.variantId })
    .from(wishlistItems)
    .where(isAmongKeys(wishlistItems.customerId, 'integer'))
    .orderBy(desc(wishlistItems.id))
    .prepare('wishlist'),
);

export function serveWishlist(
  { routes, db }: Core,
  { accounts, catalog }: { accounts: Accounts; catalog: Catalog },
): void {
  const describe = async (tx: Db, ids: number[], locale: Locale): Promise<VariantForSale[]> => [
    ...(await currentItems(tx, catalog.productIndex, ids, locale)).values(),
  ];

  async function read(
    tx: Db,
    customerId: number,
    locale: Locale = 'en',
  ): Promise<VariantForSale[]> {
    const rows = await selectSaved(tx).execute({ keys: [customerId] });
    return describe(
      tx,
      rows.map(({ variantId }) => variantId),
      locale,
    );
  }

  /** Saves as many as there is room for. Entries that are not on sale take up none. */
  function save(
    customerId: number,
    items: VariantForSale[],
    locale: Locale,
  ): Promise<VariantForSale[]> {
    return db.transaction(async (tx) => {
      await lockCustomer(tx, customerId);
      const saved = new Set((await read(tx, customerId)).map(({ id }) => id));
      const fresh = items
        .filter(({ id }) => !saved.has(id))
        .slice(0, Math.max(0, MAX_WISHLIST_ITEMS - saved.size));
      const rows = fresh.reverse().map(({ id }) => ({ customerId, variantId: id }));
      if (rows.length > 0) await tx.insert(wishlistItems).values(rows).onConflictDoNothing();
      return read(tx, customerId, locale);
    });
  }

  // Every page of a customer asks for it.
  const readSaved = gathered(
    (keys: number[]) => selectSaved(db).execute({ keys }),
    ({ customerId }) => customerId,
  );
  routes.serve(getWishlist, async ({ customerId, locale }) => {
    const ids = (await readSaved(customerId)).map(({ variantId }) => variantId);
    return { data: await describe(db, ids, locale) };
  });
  routes.serve(describeWishlist, async ({ body, locale }) => ({
    data: await describe(db, body.product_variant_ids, locale),
  }));
  routes.serve(joinWishlist, async ({ body, customerId, locale }) => ({
    data: await save(customerId, await describe(db, body.product_variant_ids, locale), locale),
  }));

  routes.serve(addToWishlist, async ({ body, customerId, locale }) => {
    const [item] = await describe(db, [body.product_variant_id], locale);
    if (!item) throw notFound(msg('Product not found'));
    const data = await save(customerId, [item], locale);
    if (data.some(({ id }) => id === item.id)) return { data };
    throw new Refusal(409, 'wishlist_full', (t) =>
      t('A wishlist holds up to {max} items. Remove one first', { max: MAX_WISHLIST_ITEMS }),
    );
  });

  routes.serve(removeFromWishlist, async ({ body, customerId, locale }) => {
    await db
      .delete(wishlistItems)
      .where(
        and(
          eq(wishlistItems.customerId, customerId),
          eq(wishlistItems.variantId, body.product_variant_id),
        ),
      );
    return { data: await read(db, customerId, locale) };
  });

  accounts.addDataHolder({ name: 'wishlist', export: (tx, { id }) => read(tx, id) });
}
