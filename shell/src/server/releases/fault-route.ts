import { FAULTS_PATH, VITALS_PATH } from '@afiya/contracts/releases/browser-reports';
import { INTERNAL_PATHS } from '@afiya/contracts/releases/registry';
import { ApiError, isRefusal } from '@afiya/platform';
import { exchange } from '@afiya/platform/host';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Shell } from '../shell';

const LIMITS = { bodyLimit: 16_384 };

/** A beacon's JSON comes as plain text. */
function reportIn({ body }: FastifyRequest): unknown {
  try {
    return typeof body === 'string' ? JSON.parse(body) : body;
  } catch {
    throw new ApiError(400, { code: 'bad_request', message: 'A report must be JSON' });
  }
}

/** Anyone can send these, so they are shown to teams but never withdraw a canary. */
export function serveFaults(app: FastifyInstance, { api, composer, counts }: Shell): void {
  /** Without the shopper's token. A report that comes while the API is away is lost. */
  function handOn(request: FastifyRequest, path: string): Promise<unknown> {
    const call = { method: 'POST', path, body: reportIn(request) } as const;
    return exchange(api.transport(request), call).catch((error: unknown) => {
      if (isRefusal(error)) throw error;
    });
  }

  app.post<{ Querystring: { release?: string } }>(FAULTS_PATH, LIMITS, async (request, reply) => {
    if (request.body === undefined) {
      // A tab of an earlier shell sends only the release's id.
      const faulty = composer.serving.find(({ release }) => release === request.query.release);
      if (faulty) counts.add(faulty.description.remote, faulty.release, 'browser_errors');
    } else {
      const answer = await handOn(request, INTERNAL_PATHS.errors);
      const { data } = (answer ?? {}) as { data?: { remote: string; release: string } | null };
      if (data) counts.add(data.remote, data.release, 'browser_errors');
    }
    return reply.status(204).send();
  });

  app.post(VITALS_PATH, LIMITS, async (request, reply) => {
    await handOn(request, INTERNAL_PATHS.vitals);
    return reply.status(204).send();
  });
}
