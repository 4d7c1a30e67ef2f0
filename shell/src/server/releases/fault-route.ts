import type { FastifyInstance } from 'fastify';
import { FAULTS_PATH } from '../../composition/shell-paths';
import type { Shell } from '../shell';

/** Anyone can send these, so they are shown to teams but never withdraw a canary. */
export function serveFaults(app: FastifyInstance, { composer, counts }: Shell): void {
  app.post<{ Querystring: { release?: string } }>(FAULTS_PATH, (request, reply) => {
    const faulty = composer.serving.find(({ release }) => release === request.query.release);
    if (faulty) counts.add(faulty.description.remote, faulty.release, 'browser_errors');
    return reply.status(204).send();
  });
}
