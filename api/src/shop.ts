import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { createClock, type Clock } from './adapters/clock';
import { createFolderStore } from './adapters/files/folder-store';
import type { Config } from './config/config';
import { keepOperatorToken } from './config/operator-token';
import type { Core, Terminal } from './core';
import { openChanges } from './database/changes';
import type { Database } from './database/database';
import { openPgliteFolder } from './database/pglite-folder';
import { openPostgresql } from './database/postgresql';
import { createAccess } from './http/access';
import { serveOwnRoutes } from './http/own-routes';
import { createRoutes } from './http/routes';
import { createServer } from './http/server';
import { createJobs, type JobRunner } from './jobs/jobs';
import type { Log } from './log';
import { createModules, type Modules } from './modules';
import { StartFailure } from './start-failure';

export interface Shop extends Core {
  app: FastifyInstance;
  jobs: JobRunner;
  modules: Modules;
  close(): Promise<void>;
}

export interface ShopParts {
  config: Config;
  log: Log;
  terminal: Terminal;
  /** These two are made from the config unless given. */
  database?: Database;
  clock?: Clock;
}

async function openDatabase({ config, log, terminal }: ShopParts): Promise<Database> {
  await mkdir(config.dataFolder, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartFailure(`The data folder cannot be made (${error.message}). Check AFIYA_DATA.`);
  });
  return config.databaseUrl
    ? openPostgresql(config.databaseUrl, log)
    : openPgliteFolder(config.dataFolder, terminal.progress);
}

/** Assembles the whole API, ready to answer. It neither listens on a port nor runs jobs yet. */
export async function openShop(parts: ShopParts): Promise<Shop> {
  const { config, log, terminal } = parts;
  const database = parts.database ?? (await openDatabase(parts));
  const startSteps: Parameters<Core['onStart']>[0][] = [];
  const stopSteps: Parameters<Core['onStop']>[0][] = [database.close];
  async function close(): Promise<void> {
    for (const step of stopSteps.splice(0).reverse()) await step();
  }

  try {
    const operatorToken = config.operatorToken ?? (await keepOperatorToken(config.dataFolder));
    const changes = await openChanges(database, log);
    const app = createServer(log);
    const jobs = createJobs(database, changes, log);
    const core: Core = {
      config: { ...config, operatorToken },
      log,
      database,
      db: database.db,
      changes,
      clock: parts.clock ?? createClock(config.clockStart),
      files: createFolderStore(join(config.dataFolder, 'files')),
      jobs,
      routes: createRoutes(app, createAccess(operatorToken), changes),
      ownOrigin: () => app.listeningOrigin,
      onStart: (step) => void startSteps.push(step),
      onStop: (step) => void stopSteps.push(step),
    };
    serveOwnRoutes(core);
    // The embedded engine has no autovacuum.
    if (database.engine === 'pglite') jobs.sweep('tidy-database', database.tidy, '*/15 * * * *');
    const modules = createModules(core);

    await database.exclusively(async () => {
      terminal.progress('Migrating the database');
      await database.migrate();
      await jobs.install();
      for (const step of startSteps) await changes.settling(async () => step(terminal));
    });
    // Last in, first out: requests and jobs end before anything that they use.
    stopSteps.push(jobs.stop, () => app.close());
    return { ...core, app, jobs, modules, close };
  } catch (error) {
    await close();
    throw error;
  }
}
