import { and, eq, getTableColumns, not } from 'drizzle-orm';
import type { Core } from '../../../../core/core';
import type { Db } from '../../../../core/database/database';
import { isPublicAddress } from '../../../../core/network/public-address';
import { addPictures, productSummaries, saveImage, type ImageFormat } from '../../../catalog';
import { imageCopies } from '../import-tables';
import { download, type DownloadLimits } from './download';

const AT_ONCE = 4;
const MAX_PIXELS = 50_000_000;
/** No SVG: it is a document, not only a picture. */
const FORMATS: Record<string, ImageFormat> = {
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
  av1: 'avif',
};

/** Has the waiting pictures copied, once the transaction commits. */
export type StartCopying = (tx: Db) => Promise<void>;

/** By the content, whatever the address and the headers claim. */
async function formatOf(content: Buffer): Promise<ImageFormat> {
  const { default: sharp } = await import('sharp');
  const found = await sharp(content, { limitInputPixels: false })
    .metadata()
    .catch(() => null);
  const format = found && FORMATS[found.compression ?? found.format];
  if (!format) throw new Error('It is not a JPEG, PNG, WebP, GIF or AVIF picture');
  if (found.width * found.height > MAX_PIXELS)
    throw new Error(`It has more than ${MAX_PIXELS} pixels`);
  return format;
}

export function createCopier(core: Core): StartCopying {
  const { db, jobs, files, config } = core;
  const limits: DownloadLimits = {
    bytes: 20 * 1024 * 1024,
    milliseconds: 20_000,
    redirects: 3,
    allows: config.importPrivateImages ? () => true : isPublicAddress,
  };
  const isWaiting = eq(imageCopies.status, 'waiting');

  async function copy({
    id,
    productId,
    variantId,
    url: sourceUrl,
    alt,
    position,
  }: typeof imageCopies.$inferSelect): Promise<void> {
    const thisOne = and(eq(imageCopies.id, id), isWaiting);
    let url: string;
    try {
      const content = await download(sourceUrl, limits);
      url = await saveImage(files, content, await formatOf(content));
    } catch (error) {
      const { message, code } = error as NodeJS.ErrnoException;
      await db
        .update(imageCopies)
        .set({ status: 'failed', failure: message || code })
        .where(thisOne);
      return;
    }
    await db.transaction(async (tx) => {
      const claimed = await tx
        .update(imageCopies)
        .set({ status: 'copied' })
        .where(thisOne)
        .returning();
      if (claimed.length === 0) return;
      await addPictures(tx, core, [{ productId, variantId, url, sourceUrl, alt, position }]);
    });
  }

  // A few at a time, and every product's first picture before any second one.
  const enqueue = jobs.define('copy-images', async () => {
    const next = await db
      .select(getTableColumns(imageCopies))
      .from(imageCopies)
      .innerJoin(productSummaries, eq(productSummaries.id, imageCopies.productId))
      .where(and(isWaiting, not(productSummaries.isStaged)))
      .orderBy(imageCopies.position, imageCopies.id)
      .limit(AT_ONCE);
    await Promise.all(next.map(copy));
    if (next.length > 0) await enqueue(db, {});
  });

  return (tx) => enqueue(tx, {});
}
