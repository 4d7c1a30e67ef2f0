import { MAX_ADDRESS_LENGTH, OLD_LINK_PATH } from '@afiya/contracts/shell/old-links';
import type { FastifyReply } from 'fastify';
import { DATA_PATH } from '../data-paths';
import type { Shell } from '../shell';

/** Where the API leads an address that has no page. If it cannot say, the address stays as it is. */
export async function findOldLink(
  shell: Shell,
  reply: FastifyReply,
  url: URL,
): Promise<string | undefined> {
  const { request } = reply;
  const address = url.pathname + url.search;
  if (request.method === 'POST' || address.length > MAX_ADDRESS_LENGTH || DATA_PATH.test(address))
    return undefined;

  const path = `${OLD_LINK_PATH}?${new URLSearchParams({ address })}`;
  const answer = await shell.gates
    .through('lookups', reply, () => shell.api.transport(request)({ method: 'GET', path }))
    .catch(() => undefined);
  const { location } = (answer?.status === 200 ? answer.body : {}) as { location?: string };
  return location;
}
