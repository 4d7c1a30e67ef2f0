import type { SessionCustomer } from '@afiya/contracts/shell/session';
import { getSession } from '@afiya/contracts/shell/endpoints';
import { isRefusal } from '@afiya/platform';
import { createApiClient } from '@afiya/platform/host';
import type { FastifyReply } from 'fastify';
import type { Shell } from '../shell';
import { dropToken, keepToken } from './token-cookie';

/** Asks the API whose token this is, and renews or drops the cookie to match. */
export async function readSession(
  { api, config }: Pick<Shell, 'api' | 'config'>,
  reply: FastifyReply,
  token: string | undefined,
): Promise<SessionCustomer | null> {
  if (!token) return null;
  try {
    const { customer } = await createApiClient(api.transport(reply.request, token)).call(
      getSession,
    );
    keepToken(reply, config, token);
    return customer;
  } catch (error) {
    if (!isRefusal(error) || ![401, 403].includes(error.status)) throw error;
    dropToken(reply, config);
    return null;
  }
}
