import type { FastifyInstance } from 'fastify';
import { connectToApi } from './api-connection';
import type { Config } from './config';
import { serveForwards } from './gateway/forward';
import { serveSession } from './gateway/session-routes';
import { createHttpServer } from './http-server';
import { serveInspection } from './inspection/inspect-route';
import type { ShellAssets } from './pages/assets';
import { serveAssets } from './pages/serve-assets';
import { servePages } from './pages/serve-pages';
import { serveOutlineToggle } from './pages/team-outlines';
import { createComposer } from './releases/composer';
import { createCounts } from './releases/counts';
import { evaluateContainer } from './releases/evaluate-container';
import { serveFaults } from './releases/fault-route';
import { fetchContainer } from './releases/fetch-container';
import { servePreviews } from './releases/previews';
import { watchRegistry } from './releases/registry-watch';
import { createReleaseCache } from './releases/release-cache';
import type { Shell } from './shell';

export async function createShell(
  config: Config,
  assets: ShellAssets,
): Promise<Shell & { app: FastifyInstance }> {
  const app = await createHttpServer(config);
  const api = connectToApi(config.apiUrl);
  const cache = createReleaseCache(
    async (release) => {
      const code = await fetchContainer(release, config.apiUrl);
      return evaluateContainer(code, release.description, release.release);
    },
    (err, { description: { remote }, release }) =>
      app.log.error({ err, remote, release }, 'A release failed to load'),
  );
  const composer = createComposer(cache);
  const counts = createCounts(api.transport());
  const shell: Shell = { config, api, composer, counts, assets };

  const stopWatching = watchRegistry(api, app.log, composer.update);
  app.addHook('onClose', async () => {
    stopWatching();
    await counts.close();
    await api.pool.destroy();
  });

  app.get('/healthz', async (_, reply) => {
    const apiHealth = await api
      .transport()({ method: 'GET', path: '/healthz' })
      .catch(() => null);
    const isWell = composer.isReady && apiHealth?.status === 200;
    return reply.status(isWell ? 200 : 503).send({ status: isWell ? 'ok' : 'unavailable' });
  });
  serveAssets(app, assets);
  serveForwards(app, shell);
  serveSession(app, shell);
  servePreviews(app, shell);
  serveInspection(app, shell);
  serveFaults(app, shell);
  serveOutlineToggle(app, config);
  servePages(app, shell);
  return { ...shell, app };
}
