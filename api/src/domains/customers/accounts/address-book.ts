import { and, desc, eq } from 'drizzle-orm';
import {
  addAddress,
  listAddresses,
  makeDefaultAddress,
  MAX_ADDRESSES,
  removeAddress,
  updateAddress,
  type AddressEntry,
  type SavedAddress,
} from '@afiya/contracts/account/addresses';
import { COUNTRY } from '@afiya/contracts/cart-checkout/vocabulary';
import { msg } from '@afiya/contracts/i18n/msg';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { notFound, Refusal } from '../../../core/http/refusal';
import { namePlace, withEmirateKey } from '../../../core/language/emirate-names';
import { english, type Translator } from '../../../core/language/translator';
import { addresses } from './account-tables';
import { lockCustomer } from './customers';

export async function readAddressBook(
  db: Db,
  customerId: number,
  t: Translator = english,
): Promise<SavedAddress[]> {
  const rows = await db
    .select()
    .from(addresses)
    .where(eq(addresses.customerId, customerId))
    .orderBy(desc(addresses.isDefault), desc(addresses.id));
  return rows.map(({ id, emirate, area, street, building, nearestLandmark, isDefault }) => ({
    id,
    country: COUNTRY,
    emirate,
    ...namePlace(emirate, t),
    area,
    street,
    building,
    nearest_landmark: nearestLandmark,
    is_default: isDefault,
  }));
}

const toRow = ({ emirate, area, street, building, nearest_landmark }: AddressEntry) => ({
  emirate,
  area,
  street,
  building,
  nearestLandmark: nearest_landmark || null,
});

/** The same for two addresses that differ only in letter case or landmark. */
export const placeOf = ({ emirate, area, street, building }: AddressEntry | SavedAddress): string =>
  JSON.stringify([emirate, area, street, building]).toLowerCase();

export function serveAddressBook({ routes, db }: Core): void {
  /** `edit` answers with the id to make the default, if any. Otherwise the first in the book is. */
  function change(
    { customerId, t }: { customerId: number; t: Translator },
    edit: (tx: Db, book: SavedAddress[]) => Promise<number | undefined>,
  ) {
    return db.transaction(async (tx) => {
      await lockCustomer(tx, customerId);
      const chosen = await edit(tx, await readAddressBook(tx, customerId));
      const defaultId = chosen ?? (await readAddressBook(tx, customerId))[0]?.id ?? 0;
      const own = eq(addresses.customerId, customerId);
      await tx.update(addresses).set({ isDefault: false }).where(own);
      await tx
        .update(addresses)
        .set({ isDefault: true })
        .where(and(own, eq(addresses.id, defaultId)));
      return { data: await readAddressBook(tx, customerId, t) };
    });
  }

  function entryIn(book: SavedAddress[], id: number) {
    if (!book.some((address) => address.id === id)) throw notFound(msg('Address not found'));
    return eq(addresses.id, id);
  }

  routes.serve(listAddresses, async ({ customerId, t }) => ({
    data: await readAddressBook(db, customerId, t),
  }));

  routes.serve(
    addAddress,
    ({ body, customerId, t }) =>
      change({ customerId, t }, async (tx, book) => {
        const same = book.find((address) => placeOf(address) === placeOf(body));
        if (!same && book.length >= MAX_ADDRESSES) {
          throw new Refusal(409, 'address_book_full', (t) =>
            t('You can save up to {max} addresses. Remove one first', { max: MAX_ADDRESSES }),
          );
        }
        if (same && body.nearest_landmark) {
          await tx
            .update(addresses)
            .set({ nearestLandmark: body.nearest_landmark })
            .where(entryIn(book, same.id));
        }
        const [saved] = same
          ? [same]
          : await tx
              .insert(addresses)
              .values({ customerId, ...toRow(body) })
              .returning();
        return body.is_default ? saved?.id : undefined;
      }),
    { normalise: withEmirateKey },
  );

  routes.serve(
    updateAddress,
    ({ params: { id }, body, customerId, t }) =>
      change({ customerId, t }, async (tx, book) => {
        await tx.update(addresses).set(toRow(body)).where(entryIn(book, id));
        return body.is_default ? id : undefined;
      }),
    { normalise: withEmirateKey },
  );

  routes.serve(makeDefaultAddress, ({ params: { id }, customerId, t }) =>
    change({ customerId, t }, async (_, book) => {
      entryIn(book, id);
      return id;
    }),
  );

  routes.serve(removeAddress, ({ params: { id }, customerId, t }) =>
    change(
      { customerId, t },
      async (tx, book) => void (await tx.delete(addresses).where(entryIn(book, id))),
    ),
  );
}
