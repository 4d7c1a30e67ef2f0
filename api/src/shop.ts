import { createDraining, type Draining } from '@afiya/serving/draining';
import { serveMetrics } from '@afiya/serving/metrics';
import type { FastifyInstance } from 'fastify';
import { createClock, type Clock } from './core/clock';
import type { Config } from './core/config/config';
import { warningsAbout } from './core/config/config-warnings';
import { loadOrCreateOperatorToken } from './core/config/operator-token';
import type { Core, Terminal } from './core/core';
import { openChanges } from './core/database/changes';
import { createLanguages } from './core/language/languages';
import { createRevision } from './core/revision';
import type { Database } from './core/database/database';
import { refuseNewerDatabase } from './core/database/migrations';
import { createEventPublisher } from './core/event-publisher';
import { createAccess } from './core/http/access';
import { usePicturesFrom } from './core/http/cdn';
import { serveHealth } from './core/http/health-routes';
import { createServer } from './core/http/http-server';
import { serveIdempotency } from './core/http/idempotency/idempotency-routes';
import { serveOpenApi } from './core/http/openapi-route';
import { createRoutes } from './core/http/router';
import { requireShellToken } from './core/http/shell-token';
import { measureJobs } from './core/jobs/job-metrics';
import { createJobs, type JobRunner } from './core/jobs/jobs';
import type { Log } from './core/log';
import { StartFailure } from './core/start-failure';
import { openDatabase, openFileStore } from './core/storage';
import { createDomains, type Domains } from './create-domains';
import { readProviderSetups } from './domains/payments';
import { refuseBreakingUpgrade } from './domains/releases';

export interface Shop extends Core {
  app: FastifyInstance;
  draining: Draining;
  jobs: JobRunner;
  domains: Domains;
  close(): Promise<void>;
}

export interface ShopParts {
  config: Config;
  log: Log;
  terminal: Terminal;
  /** These two are made from the config unless given. */
  database?: Database;
  clock?: Clock;
  /** Leaves out migrations and start-up steps, for a shop that is only asked what routes it has. */
  isDryRun?: boolean;
}

/** Assembles the whole API, ready to answer. It neither listens on a port nor runs jobs yet. */
export async function openShop(parts: ShopParts): Promise<Shop> {
  const { config, log, terminal } = parts;
  // Bad keys are named before the database is opened, which can take seconds.
  readProviderSetups(config);
  const database = parts.database ?? (await openDatabase(config, log, terminal.progress));
  const startSteps: Parameters<Core['onStart']>[0][] = [];
  const stopSteps: Parameters<Core['onStop']>[0][] = [database.close];
  async function close(): Promise<void> {
    for (const step of stopSteps.splice(0).reverse()) await step();
  }

  try {
    const operatorToken =
      config.operatorToken ?? (await loadOrCreateOperatorToken(config.dataFolder));
    const changes = await openChanges(database, log);
    const languages = createLanguages();
    const app = createServer(log, languages);
    const draining = createDraining(app);
    const metrics = await serveMetrics(app, config.metrics).catch(({ message }: Error) => {
      throw new StartFailure(
        `Metrics cannot be served (${message}). Check AFIYA_API_METRICS_PORT.`,
      );
    });
    measureJobs(metrics, database);
    if (config.shellToken) requireShellToken(config.shellToken, app);
    if (config.cdnUrl) usePicturesFrom(config.cdnUrl, app);
    // Kept, since a server that is draining no longer has an address.
    let ownOrigin = '';
    app.server.once('listening', () => (ownOrigin = app.listeningOrigin));
    const jobs = createJobs(database, changes, log);
    const { db } = database;
    const clock = parts.clock ?? createClock(config.clockStart);
    const core: Core = {
      config: { ...config, operatorToken },
      log,
      database,
      db,
      changes,
      revision: createRevision(clock),
      languages,
      publisher: createEventPublisher(),
      clock,
      files: await openFileStore(config),
      jobs,
      routes: createRoutes(app, {
        access: createAccess(operatorToken),
        changes,
        db,
        clock,
        languages,
      }),
      ownOrigin: () => ownOrigin,
      onStart: (step) => void startSteps.push(step),
      onStop: (step) => void stopSteps.push(step),
    };
    serveOpenApi(core);
    serveIdempotency(core);
    serveHealth(core, draining);
    for (const warning of warningsAbout(config)) terminal.note(warning);
    // The embedded engine has no autovacuum.
    if (database.engine === 'pglite') jobs.sweep('tidy-database', database.tidy, '*/15 * * * *');
    const domains = await createDomains(core);

    await database.exclusively(async () => {
      if (parts.isDryRun) return;
      await refuseNewerDatabase(database);
      await refuseBreakingUpgrade(core);
      terminal.progress('Migrating the database');
      await database.migrate();
      await jobs.install();
      for (const step of startSteps) await changes.settling(async () => step(terminal));
    });
    // Last in, first out: requests and jobs end before anything that they use.
    stopSteps.push(jobs.stop, () => app.close());
    return { ...core, app, draining, jobs, domains, close };
  } catch (error) {
    await close();
    throw error;
  }
}
