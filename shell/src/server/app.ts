import { createDraining, type Draining } from '@afiya/serving/draining';
import { serveMetrics } from '@afiya/serving/metrics';
import type { FastifyInstance } from 'fastify';
import { connectToApi } from './api-connection';
import { serveIcon } from './brand/serve-icon';
import type { Config } from './config';
import { serveForms } from './forms/serve-forms';
import { serveForwards } from './gateway/api-proxy';
import { serveSession } from './gateway/session-routes';
import { serveHealth } from './health-routes';
import { createHttpServer } from './http-server';
import { serveInspection } from './inspection/inspect-route';
import { createGates } from './overload/gates';
import { createPages } from './pages/answer-page';
import type { ShellAssets } from './pages/assets';
import { serveTimePreviews } from './pages/preview-time';
import { serveAssets } from './pages/serve-assets';
import { servePages } from './pages/serve-pages';
import { serveOutlineToggle } from './pages/team-outlines';
import { createComposer, type Composer } from './releases/composer';
import { createCounts } from './releases/release-counts';
import { serveFaults } from './releases/fault-route';
import { fetchContainer } from './releases/fetch-container';
import { servePreviews } from './releases/previews';
import { watchRegistry } from './releases/registry-watch';
import { createReleaseCache } from './releases/release-cache';
import { withMetrics } from './releases/release-metrics';
import { createRendererPool } from './renderer-pool/renderer-pool';
import { forkRenderer } from './renderer-pool/renderer-process';
import { stopReporter } from './renderer-pool/report-stops';
import type { Shell } from './shell';

export async function createShell(
  config: Config,
  assets: ShellAssets,
): Promise<Shell & { app: FastifyInstance; draining: Draining }> {
  const app = await createHttpServer(config);
  const draining = createDraining(app);
  const metrics = await serveMetrics(app, config.metrics);
  const api = connectToApi(config.apiUrl);
  const renderers = createRendererPool(
    () => {
      const renderer = forkRenderer(config.renderer);
      app.log.info({ renderer: renderer.pid }, 'A renderer was started');
      return renderer;
    },
    stopReporter(api.transport(), app.log, metrics),
  );
  const cache = createReleaseCache(
    async (release) => {
      const code = await fetchContainer(release, config.apiUrl);
      const isPreview = !composer.serving.some((each) => each.release === release.release);
      await renderers.load({ release, code }, { isPreview });
      return code;
    },
    (err, { description: { remote }, release }) =>
      app.log.error({ err, remote, release }, 'A release failed to load'),
  );
  const composer: Composer = createComposer(cache);
  const counts = withMetrics(createCounts(api.transport()), metrics);
  const gates = createGates(metrics);
  const registry = watchRegistry(
    api,
    app.log,
    (latest) => {
      composer.update(latest);
      renderers.keep(composer.live, cache.ids);
    },
    gates.gatherLookups,
  );
  const shell: Shell = {
    config,
    api,
    composer,
    registry,
    gates,
    renderers,
    counts,
    metrics,
    assets,
  };

  app.addHook('onClose', async () => {
    registry.stop();
    await Promise.all([renderers.close(), counts.close()]);
    await api.pool.destroy();
  });

  serveHealth(app, shell, draining);
  serveAssets(app, assets);
  serveIcon(app, shell);
  serveForwards(app, shell);
  serveSession(app, shell);
  servePreviews(app, shell);
  serveTimePreviews(app, shell);
  serveInspection(app, shell);
  serveFaults(app, shell);
  serveOutlineToggle(app, config);
  const pages = createPages(shell);
  serveForms(app, shell, pages);
  servePages(app, shell, pages);
  return { ...shell, app, draining };
}
