import { MAX_GIFTS } from '@afiya/contracts/backoffice/coupon-limits';
import {
  checkGift,
  createGift,
  deleteGift,
  listGifts,
  updateGift,
  type GiftTerms,
  type ManagedGift,
} from '@afiya/contracts/backoffice/gifts';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { dubaiDay } from '../../../core/dubai-time';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import { formatAed } from '../../../core/money/format-money';
import { nameOf, readOffers, type Offer } from '../../catalog';
import { remarksOnGift } from './gift-remarks';
import { gifts, type GiftRow } from './gift-tables';

const GIFTS_CHANGED = 'gifts';

const columnsOf = (terms: GiftTerms): Omit<GiftRow, 'id'> => ({
  variantId: terms.variant_id,
  minTotal: toFils(terms.min_total),
  startsOn: terms.starts_on ?? null,
  endsOn: terms.ends_on ?? null,
  paused: terms.paused ?? false,
});

function stateOf(row: GiftRow, offer: Offer | undefined, today: string): ManagedGift['state'] {
  if (row.paused) return 'paused';
  if (row.endsOn && row.endsOn < today) return 'expired';
  if (!offer) return 'unavailable';
  if (row.startsOn && row.startsOn > today) return 'not_started';
  return (offer.available ?? 1) > 0 ? 'active' : 'sold_out';
}

const describe = ({ name, min_total, starts_on, ends_on, state }: ManagedGift): string =>
  [
    `${name} from ${formatAed(toFils(min_total.amount))}`,
    starts_on && `first day ${starts_on}`,
    ends_on && `last day ${ends_on}`,
    state === 'paused' && 'paused',
  ]
    .filter(Boolean)
    .join(', ');

const gone = () => notFound('That gift has been deleted');

export function serveGifts({ routes, db, clock, changes, revision }: Core): void {
  changes.on(GIFTS_CHANGED, revision.advance);

  const readAll = (on: Db) => on.select().from(gifts).orderBy(gifts.minTotal, gifts.id);
  const offersOf = (on: Db, rows: { variantId: number }[]) =>
    readOffers(
      on,
      rows.map(({ variantId }) => variantId),
      clock.now(),
    );

  const announcing = (write: (tx: Db) => Promise<GiftRow[]>) =>
    db.transaction(async (tx) => {
      await changes.announce(tx, GIFTS_CHANGED);
      return write(tx);
    });

  function view(row: GiftRow, offers: Map<number, Offer>): ManagedGift {
    const offer = offers.get(row.variantId);
    return {
      id: row.id,
      variant_id: row.variantId,
      name: offer ? nameOf(offer) : 'A product that is now a draft',
      image_url: offer?.imageUrl ?? null,
      stock: offer?.available ?? null,
      min_total: fromFils(row.minTotal),
      starts_on: row.startsOn,
      ends_on: row.endsOn,
      state: stateOf(row, offer, dubaiDay(clock.now())),
    };
  }

  /** A gift whose product has become a draft can keep it, and no gift can take one on. */
  async function offersFor(on: Db, terms: GiftTerms, stored?: GiftRow) {
    const offers = await offersOf(on, [columnsOf(terms)]);
    if (offers.size === 0 && stored?.variantId !== terms.variant_id)
      throw invalidField('variant_id', 'Choose a variant of a live product');
    return offers;
  }

  routes.serve(listGifts, async () => {
    const rows = await readAll(db);
    const offers = await offersOf(db, rows);
    return { data: rows.map((row) => view(row, offers)) };
  });

  routes.serve(checkGift, async ({ body: { terms, id } }) => {
    const [gift, all] = [{ ...columnsOf(terms), id }, await readAll(db)];
    const offers = await offersOf(db, [gift, ...all]);
    return { data: { remarks: remarksOnGift(gift, all, offers, dubaiDay(clock.now())) } };
  });

  routes.serveInTransaction(createGift, async ({ tx, body, logAs }) => {
    const offers = await offersFor(tx, body);
    if ((await tx.$count(gifts)) >= MAX_GIFTS)
      throw new Refusal(
        409,
        'too_many_gifts',
        `A shop can have ${MAX_GIFTS} gifts. Delete one first`,
      );
    const [row] = await tx.insert(gifts).values(columnsOf(body)).returning();
    await changes.announce(tx, GIFTS_CHANGED);
    const data = view(row as GiftRow, offers);
    logAs(`Added a free gift: ${describe(data)}`);
    return { data };
  });

  routes.serve(updateGift, async ({ params: { id }, body, logAs }) => {
    const [stored] = await db.select().from(gifts).where(eq(gifts.id, id));
    if (!stored) throw gone();
    const offers = await offersFor(db, body, stored);
    const [row] = await announcing((tx) =>
      tx.update(gifts).set(columnsOf(body)).where(eq(gifts.id, id)).returning(),
    );
    if (!row) throw gone();
    const data = view(row, offers);
    logAs(
      `Changed a free gift from ${describe(view(stored, await offersOf(db, [stored])))} to ${describe(data)}`,
    );
    return { data };
  });

  routes.serve(deleteGift, async ({ params: { id }, logAs }) => {
    const [row] = await announcing((tx) => tx.delete(gifts).where(eq(gifts.id, id)).returning());
    if (!row) throw gone();
    logAs(`Deleted a free gift: ${describe(view(row, await offersOf(db, [row])))}`);
    return {};
  });
}
