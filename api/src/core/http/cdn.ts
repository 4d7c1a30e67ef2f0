import type { FastifyInstance } from 'fastify';

/** A whole JSON string that is the path of a stored picture. */
const PICTURE = /(?<!\\)"(\/media\/[0-9a-f]{24}\.\w+)"/g;

/**
 * Points shoppers' pictures at the CDN as an answer leaves. The database keeps only paths, so the
 * CDN can change, and operator calls keep them too, since what they read they may write back.
 */
export function usePicturesFrom(cdnUrl: string, app: FastifyInstance): void {
  app.addHook('onSend', (request, reply, payload, done) => {
    const isForShoppers =
      typeof payload === 'string' &&
      !request.url.startsWith('/api/operator/') &&
      String(reply.getHeader('content-type')).startsWith('application/json');
    done(null, isForShoppers ? payload.replace(PICTURE, `"${cdnUrl}$1"`) : payload);
  });
}
