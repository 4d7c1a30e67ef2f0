import type { PictureWidth } from '@afiya/contracts/catalog/pictures';
import type { FileStore } from '../../../core/files/file-store';

/** PNG is for what cannot show WebP: PDFs, and some mail programs. */
type Format = 'webp' | 'png';

/** Null when there is no such picture, or it cannot be decoded. */
export type Resize = (key: string, width: PictureWidth, format?: Format) => Promise<Buffer | null>;

async function redraw(
  original: Buffer,
  width: number,
  format: Format,
  isDrawing: boolean,
): Promise<Buffer | null> {
  // A native library, so a shop that resizes nothing never loads it.
  const { default: sharp } = await import('sharp');
  return sharp(original)
    .autoOrient()
    .resize({ width, height: width * 2, fit: 'inside', withoutEnlargement: !isDrawing })
    .toFormat(format, format === 'webp' ? { quality: 80 } : {})
    .toBuffer()
    .catch(() => null);
}

/** Makes each size of a picture once, on its first request, and keeps it in the store. */
export function createResizer(files: FileStore): Resize {
  const underway = new Map<string, Promise<Buffer | null>>();

  async function make(
    key: string,
    width: number,
    format: Format,
    sizedKey: string,
  ): Promise<Buffer | null> {
    const kept = await files.get(sizedKey);
    if (kept) return kept;
    const original = await files.get(key);
    const sized = original && (await redraw(original, width, format, key.endsWith('.svg')));
    if (sized) await files.put(sizedKey, sized);
    return sized;
  }

  return (key, width, format = 'webp') => {
    const sizedKey = `media-sizes/${width}/${key.slice('media/'.length)}.${format}`;
    const work =
      underway.get(sizedKey) ??
      make(key, width, format, sizedKey).finally(() => underway.delete(sizedKey));
    underway.set(sizedKey, work);
    return work;
  };
}
