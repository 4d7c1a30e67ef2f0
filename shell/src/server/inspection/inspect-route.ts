import { SHELL_PATHS } from '@afiya/contracts/releases/registry';
import type { FastifyInstance } from 'fastify';
import { sharedModules } from '../../composition/shared-modules';
import { lookUpPreview } from '../releases/previews';
import type { Shell } from '../shell';
import { tryRelease } from './try-release';
import { unmetRequirements } from './unmet-requirements';

/** Answers the API's question before a promotion: could this shell run that release? */
export function serveInspection(app: FastifyInstance, shell: Shell): void {
  let queue: Promise<unknown> = Promise.resolve();

  app.post<{ Body: { token?: string; pages?: boolean } | undefined }>(
    SHELL_PATHS.inspect,
    async (request, reply) => {
      const release = await lookUpPreview(shell.api.transport(request), request.body?.token);
      if (!release) {
        return reply.status(403).send({ code: 'forbidden', message: 'The token is not valid' });
      }
      const unmet = unmetRequirements(release.description, {
        versions: SHARED_VERSIONS,
        modules: sharedModules,
      });
      if (unmet.length > 0) return { problems: unmet };
      // One at a time, so that checks cannot crowd out shoppers.
      const how = {
        caller: { id: request.id, ip: request.ip },
        withPages: request.body?.pages === true,
      };
      const problems = queue.then(() => tryRelease(shell, release, how));
      queue = problems;
      return { problems: await problems };
    },
  );
}
