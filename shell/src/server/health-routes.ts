import type { Draining } from '@afiya/serving/draining';
import { LIVENESS_PATH, READINESS_PATHS } from '@afiya/serving/health';
import type { FastifyInstance } from 'fastify';
import type { Shell } from './shell';

export function serveHealth(app: FastifyInstance, shell: Shell, draining: Draining): void {
  async function readiness(): Promise<string> {
    if (draining.hasBegun) return 'draining';
    const api = await shell.api
      .transport()({ method: 'GET', path: '/healthz' })
      .catch(() => null);
    // An API that is draining still answers, and its load balancer is about to pick another.
    const hasApi = api?.status === 200 || (api?.body as { status?: string })?.status === 'draining';
    return shell.composer.isReady && hasApi ? 'ok' : 'unavailable';
  }

  app.get(LIVENESS_PATH, () => ({ status: 'ok' }));
  for (const path of READINESS_PATHS) {
    app.get(path, async (_, reply) => {
      const status = await readiness();
      return reply.status(status === 'ok' ? 200 : 503).send({ status });
    });
  }
}
