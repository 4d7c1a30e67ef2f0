import { SHELL_TOKEN_HEADER } from '@afiya/contracts/releases/registry';
import type { FastifyInstance } from 'fastify';
import { isSameSecret } from '../secrets';
import { Refusal } from './refusal';

/** Keeps the calls under `/internal` for shells, on a network that others can reach too. */
export function requireShellToken(token: string, app: FastifyInstance): void {
  app.addHook('onRequest', async ({ routeOptions, headers }) => {
    if (!routeOptions.url?.startsWith('/internal/')) return;
    if (isSameSecret(String(headers[SHELL_TOKEN_HEADER] ?? ''), token)) return;
    throw new Refusal(403, 'not_a_shell', 'This call needs the token in AFIYA_SHELL_TOKEN');
  });
}
