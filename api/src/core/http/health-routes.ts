import type { Draining } from '@afiya/serving/draining';
import { LIVENESS_PATH, READINESS_PATHS } from '@afiya/serving/health';
import type { Core } from '../core';

const publicJson = { method: 'GET', access: 'public', produces: 'application/json' } as const;

export function serveHealth({ routes, database }: Core, draining: Draining): void {
  routes.serveRaw(
    { ...publicJson, path: LIVENESS_PATH, summary: 'Answers 200 while the process runs' },
    () => ({ status: 'ok' }),
  );

  for (const path of READINESS_PATHS) {
    const summary = 'Answers 200 while the database does, until the process begins to stop';
    routes.serveRaw({ ...publicJson, path, summary }, async ({ reply }) => {
      const status = draining.hasBegun
        ? 'draining'
        : await database.run('select 1').then(
            () => 'ok',
            () => 'unavailable',
          );
      reply.status(status === 'ok' ? 200 : 503);
      return { status };
    });
  }
}
