import { PREVIEW_TIME_HEADER } from '@afiya/contracts/shell/preview-time';
import type { FastifyRequest } from 'fastify';
import { hasRole, type Identity } from './access';

/** The time at which a manager is previewing the shop. Never mark such an answer as shared. */
export function previewTimeOf(call: {
  request: FastifyRequest;
  identity: Identity | null;
}): Date | undefined {
  const { request, identity } = call;
  const asked = request.headers[PREVIEW_TIME_HEADER];
  if (!asked || identity?.kind === 'key' || !hasRole(identity, 'manager')) return undefined;
  const time = new Date(String(asked));
  return Number.isNaN(time.getTime()) ? undefined : time;
}
