import { IDEMPOTENCY_HEADER } from '@afiya/contracts/common/idempotency-header';
import { exchange } from '@afiya/platform/host';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { AUTHENTICATION_PATH, SESSION_PATH, SIGN_OUT_ACTION } from '../../session/session-paths';
import { languageOfRequest } from '../languages';
import type { Shell } from '../shell';
import { endSession } from './ended-session';
import { readSession } from './read-session';
import { readToken } from './token-cookie';

interface AuthenticationAnswer {
  token?: string;
  data?: { token?: string };
}

function takeToken(answer: AuthenticationAnswer | null): { token?: string; details: object } {
  const { token, data: { token: innerToken, ...inner } = {}, ...outer } = answer ?? {};
  return { token: token ?? innerToken, details: { ...outer, ...inner } };
}

/**
 * Signing in, for the shop's own pages: the API's answer, with its token moved into the cookie. Any
 * action is passed on, so a new way of signing in needs no new shell.
 */
export function serveSession(
  app: FastifyInstance,
  shell: Pick<Shell, 'api' | 'composer' | 'config'>,
): void {
  const authenticate = (
    request: FastifyRequest,
    action: string,
    body: unknown,
    key?: string,
  ): Promise<unknown> =>
    exchange(
      shell.api.transport(request, readToken(request)),
      {
        method: 'POST',
        path: `${AUTHENTICATION_PATH}/${action}`,
        body,
        headers: key ? { [IDEMPOTENCY_HEADER]: key } : {},
      },
      languageOfRequest(request),
    );

  async function revoke(request: FastifyRequest): Promise<void> {
    if (!readToken(request)) return;
    // The browser forgets the token even when the API cannot be told.
    await authenticate(request, SIGN_OUT_ACTION, {}).catch((err: unknown) =>
      request.log.info({ err }, 'A token could not be revoked'),
    );
  }

  app.get(SESSION_PATH, async (request, reply) => ({
    customer: await readSession(shell, reply, readToken(request)),
  }));

  app.post(`${SESSION_PATH}/${SIGN_OUT_ACTION}`, async (request, reply) => {
    await revoke(request);
    endSession(shell, reply);
    return { customer: null };
  });

  app.post<{ Params: { action: string } }>(
    `${SESSION_PATH}/:action(^[a-z-]+$)`,
    async (request, reply) => {
      const key = request.headers[IDEMPOTENCY_HEADER]?.toString();
      const answer = await authenticate(request, request.params.action, request.body ?? {}, key);
      const { token, details } = takeToken(answer as AuthenticationAnswer | null);
      if (token && token !== readToken(request)) await revoke(request);
      return { customer: await readSession(shell, reply, token ?? readToken(request)), details };
    },
  );
}
