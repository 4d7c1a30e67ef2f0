import { eq } from 'drizzle-orm';
import { msg } from '@afiya/contracts/i18n/msg';
import { IDENTITY_HEADER } from '@afiya/contracts/integrations/service-identity';
import type { Core } from '../../../core/core';
import { notFound, Refusal } from '../../../core/http/refusal';
import { createServiceCaller, SERVICE_LIMITS, type ServiceFailure } from './call-service';
import { headersForService } from './service-headers';
import { readServiceUrl, SERVICES_PATH } from './service-paths';
import { services } from './service-tables';
import { createIdentitySigner } from './signed-identity';

/** HEAD comes with GET. */
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const;

/** The API forwards these calls, and not the shell, because it alone may hold the signing key. */
export function serveServiceGateway(core: Core): void {
  const { routes, db } = core;
  const signIdentity = createIdentitySigner(core);
  const callService = createServiceCaller();

  for (const method of METHODS) {
    routes.serveRaw(
      {
        method,
        path: `${SERVICES_PATH}/*`,
        summary: "Call a team's service, whose name starts the path",
        access: 'public',
        produces: '*/*',
      },
      async ({ request, reply, bytes, identity: who }) => {
        const asked = readServiceUrl(request.url);
        if (!asked) throw notFound(msg('No service has this path'));
        const { name, rest } = asked;
        const [service] = await db.select().from(services).where(eq(services.name, name));
        if (!service)
          throw new Refusal(404, 'unknown_service', (t) =>
            t('There is no service named {name}', { name }),
          );

        const identity = who?.kind === 'customer' && (await signIdentity(who, name));
        const headers = {
          ...headersForService(request.headers),
          ...(identity && { [IDENTITY_HEADER]: identity }),
          'x-forwarded-for': request.ip,
          'x-request-id': request.id,
        };
        const call = { method: request.method, rest, headers, body: bytes };
        const answer = await callService(service, call).catch((failure: ServiceFailure) => {
          request.log.warn({ service: name, reason: failure.reason }, 'A service failed');
          throw failure;
        });
        reply.status(answer.status).headers(answer.headers);
        return answer.body;
      },
      { bodyLimit: SERVICE_LIMITS.requestBytes },
    );
  }
}
