import { REVISION_HEADER } from '@afiya/contracts/shell/revision';
import type { FastifyReply } from 'fastify';
import type { Revision } from '../revision';

/** Says that the answer is the same for all until the revision changes. Call it before reading. */
export function markShared(reply: FastifyReply, revision: Revision): void {
  reply.header(REVISION_HEADER, revision.current());
}

/** Also lets a cache keep the answer itself. For small ones that most pages need, with no price or stock. */
export function allowSharedCache(reply: FastifyReply, revision: Revision): void {
  markShared(reply, revision);
  reply.header('cache-control', 'max-age=0, s-maxage=1');
}
