import { createDraining, type Draining } from '@afiya/serving/draining';
import { serveMetrics } from '@afiya/serving/metrics';
import type { FastifyInstance } from 'fastify';
import { connectToApi } from './api-connection';
import type { Config } from './config';
import { serveForwards } from './gateway/api-proxy';
import { serveSession } from './gateway/session-routes';
import { serveHealth } from './health-routes';
import { createHttpServer } from './http-server';
import { serveInspection } from './inspection/inspect-route';
import type { ShellAssets } from './pages/assets';
import { serveAssets } from './pages/serve-assets';
import { servePages } from './pages/serve-pages';
import { serveOutlineToggle } from './pages/team-outlines';
import { createComposer } from './releases/composer';
import { createCounts } from './releases/release-counts';
import { evaluateContainer } from './releases/evaluate-container';
import { serveFaults } from './releases/fault-route';
import { fetchContainer } from './releases/fetch-container';
import { servePreviews } from './releases/previews';
import { watchRegistry } from './releases/registry-watch';
import { createReleaseCache } from './releases/release-cache';
import { withMetrics } from './releases/release-metrics';
import type { Shell } from './shell';

export async function createShell(
  config: Config,
  assets: ShellAssets,
): Promise<Shell & { app: FastifyInstance; draining: Draining }> {
  const app = await createHttpServer(config);
  const draining = createDraining(app);
  const metrics = await serveMetrics(app, config.metrics);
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
  const counts = withMetrics(createCounts(api.transport()), metrics);
  const shell: Shell = { config, api, composer, counts, metrics, assets };

  const stopWatching = watchRegistry(api, app.log, composer.update);
  app.addHook('onClose', async () => {
    stopWatching();
    await counts.close();
    await api.pool.destroy();
  });

  serveHealth(app, shell, draining);
  serveAssets(app, assets);
  serveForwards(app, shell);
  serveSession(app, shell);
  servePreviews(app, shell);
  serveInspection(app, shell);
  serveFaults(app, shell);
  serveOutlineToggle(app, config);
  servePages(app, shell);
  return { ...shell, app, draining };
}
