import { setTimeout as sleep } from 'node:timers/promises';
import {
  getImportRun,
  isImportBusy,
  type ImportReport,
  type ImportRun,
  type ImportStatus,
} from '@afiya/contracts/backoffice/imports';
import { Failure } from '../failure';
import { callShop } from '../operator-client';

const LONGEST_WAIT_MS = 500;
/** A short import says nothing, and a log gets a line this often. */
const LOG_EVERY_MS = 5000;

const STEPS: Partial<Record<ImportStatus, string>> = {
  reading: 'Reading the file',
  checking: 'Comparing it with the shop',
  staging: 'Saving what it holds',
  publishing: 'Putting them on the shelves',
};

/** Waits for the report, showing progress on standard error. */
export async function followImport(first: ImportRun): Promise<ImportReport> {
  const { stderr } = process;
  const rewrite = (line: string) => stderr.isTTY && stderr.write(`\r\x1b[K${line}`);
  let [run, loggedAt] = [first, Date.now()];
  try {
    for (let wait = 20; isImportBusy(run); wait = Math.min(wait * 1.5, LONGEST_WAIT_MS)) {
      const line = `${STEPS[run.status]}: ${run.percent}%`;
      rewrite(line);
      if (!stderr.isTTY && Date.now() - loggedAt > LOG_EVERY_MS) {
        console.error(line);
        loggedAt = Date.now();
      }
      await sleep(wait);
      run = (await callShop(getImportRun, { params: { id: run.id } })).data;
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const advice = 'The import is applied whole or not at all, and it is safe to run it again.';
    throw new Failure(`${error.message} ${advice}`, error.code);
  } finally {
    rewrite('');
  }
  if (run.report) return run.report;
  throw new Failure(run.failure?.message ?? 'The import failed.', run.failure?.code);
}
