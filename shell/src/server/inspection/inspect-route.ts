import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { SHELL_PATHS, type Release } from '@afiya/contracts/releases/registry';
import type { FastifyInstance } from 'fastify';
import { withTimeout } from '../../composition/with-timeout';
import { sharedModules } from '../../composition/shared-modules';
import { lookUpPreview } from '../releases/previews';
import type { Shell } from '../shell';
import { unmetRequirements } from './unmet-requirements';

const DEADLINE_MS = 10_000;
const HEAP_LIMIT_MB = 256;

/** A worker can be ended, so a container that loops or leaks as it loads harms no shopper. */
async function loadProblems(release: Release, apiUrl: string): Promise<string[]> {
  const worker = new Worker(new URL('./inspector.js', import.meta.url), {
    workerData: { release, apiUrl },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_LIMIT_MB },
  });
  const ended = once(worker, 'exit').then(() => Promise.reject(new Error('It never finished')));
  try {
    await withTimeout(DEADLINE_MS, Promise.race([once(worker, 'message'), ended]));
    return [];
  } catch (error) {
    return [
      `Its container fails to load: ${error instanceof Error ? error.message : String(error)}`,
    ];
  } finally {
    await worker.terminate();
  }
}

/** Answers the API's question before a promotion: could this shell run that release? */
export function serveInspection(app: FastifyInstance, { api, config }: Shell): void {
  let queue: Promise<unknown> = Promise.resolve();

  app.post<{ Body: { token?: string } | undefined }>(
    SHELL_PATHS.inspect,
    async (request, reply) => {
      const release = await lookUpPreview(api.transport(request), request.body?.token);
      if (!release) {
        return reply.status(403).send({ code: 'forbidden', message: 'The token is not valid' });
      }
      const unmet = unmetRequirements(release.description, {
        versions: SHARED_VERSIONS,
        modules: sharedModules,
      });
      if (unmet.length > 0) return { problems: unmet };
      // One worker at a time, so that checks cannot crowd out shoppers.
      const problems = queue.then(() => loadProblems(release, config.apiUrl));
      queue = problems;
      return { problems: await problems };
    },
  );
}
