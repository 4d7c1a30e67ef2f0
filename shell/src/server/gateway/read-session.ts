import type { SessionCustomer } from '@afiya/contracts/shell/session';
import { getSession } from '@afiya/contracts/shell/endpoints';
import { isRefusal } from '@afiya/platform';
import { createApiClient } from '@afiya/platform/host';
import type { FastifyReply } from 'fastify';
import { SESSION_PATH } from '../../session/session-paths';
import type { Shell } from '../shell';
import { endSession, markSessionEnded } from './ended-session';
import { setTokenCookie } from './token-cookie';

/** Asks the API whose token this is, and renews its cookie or ends the session. */
export async function readSession(
  shell: Pick<Shell, 'api' | 'composer' | 'config'>,
  reply: FastifyReply,
  token: string | undefined,
): Promise<SessionCustomer | null> {
  if (!token) return null;
  try {
    const { customer } = await createApiClient(shell.api.transport(reply.request, token)).call(
      getSession,
    );
    setTokenCookie(reply, shell.config, token);
    return customer;
  } catch (error) {
    if (!isRefusal(error) || ![401, 403].includes(error.status)) throw error;
    endSession(shell, reply);
    if (reply.request.routeOptions.url !== SESSION_PATH) markSessionEnded(shell, reply);
    return null;
  }
}
