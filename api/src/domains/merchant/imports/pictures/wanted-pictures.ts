import { inArray, sql } from 'drizzle-orm';
import type { Db } from '../../../../core/database/database';
import { insertRows, readPictures, type SaveResult } from '../../../catalog';
import type { ReadProduct } from '../formats/import-format';
import { imageCopies } from '../import-tables';
import { truncate } from '../reading/cells';
import { quote } from '../reading/problems';

const MAX_URL_BYTES = 2000;
const MAX_ALT_LENGTH = 512;

export type WantedCopy = Omit<typeof imageCopies.$inferSelect, 'id' | 'status' | 'failure'>;

const isWebAddress = (url: string): boolean =>
  /^https?:\/\//i.test(url) && Buffer.byteLength(url) <= MAX_URL_BYTES && URL.canParse(url);

const keyOf = ({ productId, variantId, url }: Omit<WantedCopy, 'alt' | 'position'>): string =>
  `${productId} ${variantId} ${url}`;

/** A product's pictures, each once. */
export function wantedCopies(
  { pictures, input }: ReadProduct,
  saved: Extract<SaveResult, { id: number }>,
  warn: (note: string) => void,
): WantedCopy[] {
  const copies = new Map<string, WantedCopy>();
  for (const [position, picture] of pictures.entries()) {
    const url = picture.url.replace(/^\/\//, 'https://');
    const copy = {
      productId: saved.id,
      variantId: saved.variantIds[picture.variant ?? -1] ?? null,
      url,
      alt: truncate(picture.alt || (input.name ?? ''), MAX_ALT_LENGTH),
      position,
    };
    if (!isWebAddress(url)) warn(`The picture ${quote(url)} is not a web address`);
    else if (!copies.has(keyOf(copy))) copies.set(keyOf(copy), copy);
  }
  return [...copies.values()];
}

/** Leaves out what is copied or waiting, and the shop's own pictures, which its export names. */
export async function notYetCopied(
  tx: Db,
  wanted: WantedCopy[],
  publicUrl: string,
): Promise<WantedCopy[]> {
  if (wanted.length === 0) return [];
  const ids = [...new Set(wanted.map(({ productId }) => productId))];
  const copies = await tx.select().from(imageCopies).where(inArray(imageCopies.productId, ids));
  const shown = await readPictures(tx, ids);
  const known = new Set(copies.filter(({ status }) => status !== 'failed').map(keyOf));
  const own = new Set(shown.map(({ productId, url }) => `${productId} ${new URL(url, publicUrl)}`));
  return wanted.filter(
    (copy) => !known.has(keyOf(copy)) && !own.has(`${copy.productId} ${copy.url}`),
  );
}

/** One that failed before is tried again. */
export function queueCopies(tx: Db, copies: WantedCopy[]): Promise<void> {
  return insertRows(
    tx,
    imageCopies,
    copies,
    sql`on conflict on constraint image_copies_picture
        do update set status = 'waiting', failure = '' where image_copies.status = 'failed'`,
  );
}
