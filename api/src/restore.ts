// The program behind `afiya restore`. It runs in place of the API, with the API's environment.
import type { RestoreReport } from '@afiya/contracts/backoffice/backups';
import { readConfig } from './core/config/config';
import { createLog } from './core/log';
import { StartFailure } from './core/start-failure';
import { openDatabase, openFileStore } from './core/storage';
import { restoreBackup } from './domains/merchant';

async function restore(file: string): Promise<RestoreReport> {
  try {
    const config = readConfig(process.env);
    const restored = await restoreBackup(file, async () => ({
      files: await openFileStore(config),
      database: await openDatabase(config, createLog('silent'), () => {}),
    }));
    return { restored };
  } catch (error) {
    if (error instanceof StartFailure) return { failure: error.message };
    createLog('error').error({ err: error }, 'The restore failed');
    return { failure: 'The restore failed. The log above has the reason.' };
  }
}

process.once('disconnect', () => process.exit(1));
const report = await restore(process.argv[2] ?? '');
process.send?.(report, () => process.exit(0));
