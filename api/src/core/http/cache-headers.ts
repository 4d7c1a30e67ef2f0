import type { FastifyReply } from 'fastify';

/** Lets a shell reuse an answer for a second. It must be the same for all, with no price or stock. */
export function allowSharedCache(reply: FastifyReply): void {
  reply.header('cache-control', 'max-age=0, s-maxage=1');
}
