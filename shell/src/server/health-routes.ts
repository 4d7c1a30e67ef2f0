import type { Draining } from '@afiya/serving/draining';
import { LIVENESS_PATH, READINESS_PATHS } from '@afiya/serving/health';
import type { FastifyInstance } from 'fastify';
import { releaseProblems } from './readiness';
import type { Shell } from './shell';

export function serveHealth(app: FastifyInstance, shell: Shell, draining: Draining): void {
  async function readiness(): Promise<{ status: string; causes?: string[] }> {
    if (draining.hasBegun) return { status: 'draining' };
    const api = await shell.api
      .transport()({ method: 'GET', path: '/healthz' })
      .catch(() => null);
    // An API that is draining still answers, and its load balancer is about to pick another.
    const hasApi = api?.status === 200 || (api?.body as { status?: string })?.status === 'draining';
    const causes = hasApi ? releaseProblems(shell.composer) : ['The API is not ready'];
    return causes.length === 0 ? { status: 'ok' } : { status: 'unavailable', causes };
  }

  app.get(LIVENESS_PATH, () => ({ status: 'ok' }));
  for (const path of READINESS_PATHS) {
    app.get(path, async (_, reply) => {
      const answer = await readiness();
      return reply.status(answer.status === 'ok' ? 200 : 503).send(answer);
    });
  }
}
