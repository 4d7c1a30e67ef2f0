import { MAX_PICTURE_MEGABYTES } from '@afiya/contracts/backoffice/limits';
import { uploadPicture, type ProductEdit } from '@afiya/contracts/backoffice/products';
import { eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { invalidField } from '../../../core/http/refusal';
import { media } from '../catalog-tables';
import { saveImage } from '../media/media';

const MAX_PIXELS = 110_000_000;
const LONGEST_SIDE = 2400;
/** No SVG: it is a document, not only a picture. AVIF counts as `heif`. */
const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'heif'];
export const OWN_PICTURE = /^\/media\/[\w-]+\.\w+$/;

/** Drawn afresh, which also drops where and when a phone took it. */
async function redrawn(bytes: Buffer): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const unreadable = () =>
    invalidField('body', 'This is not a JPEG, PNG, WebP, GIF or AVIF picture', 'not_a_picture');
  const open = () => sharp(bytes, { limitInputPixels: false });
  const found =
    bytes.length > 0 &&
    (await open()
      .metadata()
      .catch(() => null));
  if (!found || !FORMATS.includes(found.format)) throw unreadable();
  if (found.width * found.height > MAX_PIXELS)
    throw invalidField('body', `A picture can have at most ${MAX_PIXELS / 1e6} megapixels`);
  return open()
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 90 })
    .toBuffer()
    .catch(() => Promise.reject(unreadable()));
}

export function servePictureUpload({ routes, files }: Core): void {
  routes.serveRaw(
    uploadPicture,
    async ({ bytes, logAs }) => {
      logAs('Uploaded a picture');
      return { url: await saveImage(files, await redrawn(bytes), 'webp') };
    },
    { bodyLimit: MAX_PICTURE_MEGABYTES * 1024 * 1024 },
  );
}

export type StoredPicture = typeof media.$inferSelect;

export async function writePictures(
  tx: Db,
  product: { id: number; variantIds: number[]; stored: StoredPicture[] },
  wanted: ProductEdit['pictures'],
): Promise<void> {
  const rows = wanted.map(({ url, alt, variant }, position) => {
    const old = product.stored.find((picture) => picture.url === url);
    if (!old && !OWN_PICTURE.test(url))
      throw invalidField(`pictures.${position}.url`, 'Upload the picture to the shop first');
    const variantId = variant === null ? null : product.variantIds[variant];
    return { productId: product.id, variantId, url, sourceUrl: old?.sourceUrl, alt, position };
  });
  await tx.delete(media).where(eq(media.productId, product.id));
  if (rows.length > 0) await tx.insert(media).values(rows);
}
