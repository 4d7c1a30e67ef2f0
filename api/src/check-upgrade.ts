// The program behind `afiya upgrade check`. It runs with the API's environment, and changes nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type {
  ServingRelease,
  UpgradeQuestion,
  UpgradeReport,
} from '@afiya/contracts/releases/upgrade';
import { PGlite } from '@electric-sql/pglite';
import { readConfig, type Config } from './core/config/config';
import { wrapPglite } from './core/database/pglite';
import { createLog } from './core/log';
import { StartFailure } from './core/start-failure';
import { openDatabase } from './core/storage';
import { brokenReleases, readServingReleases } from './domains/releases';
import { openShop } from './shop';

const log = createLog('silent');
const ignore = (): void => undefined;

async function readStoppedShop(config: Config): Promise<ServingRelease[]> {
  if (!config.databaseUrl && !existsSync(join(config.dataFolder, 'database'))) {
    throw new StartFailure(
      `No shop is running, and ${config.dataFolder} holds none. Set AFIYA_URL, AFIYA_DATA or DATABASE_URL.`,
    );
  }
  const database = await openDatabase(config, log, ignore);
  return readServingReleases(database).finally(database.close);
}

async function check(question: UpgradeQuestion): Promise<UpgradeReport> {
  try {
    const config = readConfig(process.env);
    const serving = question.serving ?? (await readStoppedShop(config));
    // This version's API on an empty database, with nothing that a running shop holds.
    const shop = await openShop({
      config: { ...config, metrics: undefined, bucket: undefined, operatorToken: 'unused' },
      log,
      terminal: { progress: ignore, note: ignore },
      database: wrapPglite(new PGlite()),
      isDryRun: true,
    });
    return { broken: await brokenReleases(shop, serving) };
  } catch (error) {
    if (error instanceof StartFailure) return { failure: error.message };
    createLog('error').error({ err: error }, 'The check failed');
    return { failure: 'The check failed. The log above has the reason.' };
  }
}

process.once('disconnect', () => process.exit(1));
process.once('message', async (question: UpgradeQuestion) => {
  process.send?.(await check(question), () => process.exit(0));
});
