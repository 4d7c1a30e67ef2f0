import { PICTURE_WIDTHS } from '@afiya/contracts/catalog/pictures';
import { extname } from 'node:path';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { FileStore } from '../../../core/files/file-store';
import { notFound } from '../../../core/http/refusal';
import { sha256 } from '../../../core/secrets';
import { createResizer } from './image-resizer';

const IMAGE_TYPES = {
  avif: 'image/avif',
  gif: 'image/gif',
  jpg: 'image/jpeg',
  png: 'image/png',
  svg: 'image/svg+xml',
  webp: 'image/webp',
};

const widthSchema = z.pipe(
  z.coerce.number(),
  z.literal(PICTURE_WIDTHS, `Must be one of ${PICTURE_WIDTHS.join(', ')}`),
);

export type ImageFormat = keyof typeof IMAGE_TYPES;

/** Stores a picture under the hash of its content, and returns its URL. */
export async function saveImage(
  files: FileStore,
  content: Uint8Array | string,
  format: ImageFormat,
): Promise<string> {
  const key = `media/${sha256(content).slice(0, 24)}.${format}`;
  await files.put(key, content);
  return `/${key}`;
}

/** Serves the store's `media/` keys. Browsers keep them for good, so a key's content never changes. */
export function serveMedia({ routes, files }: Core): void {
  const resize = createResizer(files);
  routes.serveRaw(
    {
      method: 'GET',
      path: '/media/*',
      summary: 'A picture, or with `w` a copy at most that wide: WebP, unless `format` is png',
      query: z.object({ w: z.optional(widthSchema), format: z.optional(z.literal('png')) }),
      access: 'public',
      produces: 'image/*',
    },
    async ({ request, query, reply }) => {
      const key = `media/${(request.params as { '*': string })['*']}`;
      const format = extname(key).slice(1);
      if (!Object.hasOwn(IMAGE_TYPES, format)) throw notFound('Picture not found');
      const sized = query.w ? await resize(key, query.w, query.format) : null;
      const content = sized ?? (await files.get(key));
      if (!content) throw notFound('Picture not found');
      reply.type(IMAGE_TYPES[sized ? (query.format ?? 'webp') : (format as ImageFormat)]).headers({
        'cache-control': 'public, max-age=31536000, immutable',
        // An SVG opened on its own is a document: it may run no script and load nothing.
        'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'; sandbox",
      });
      return content;
    },
  );
}
