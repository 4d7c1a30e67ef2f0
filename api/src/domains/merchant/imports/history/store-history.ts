import type { GatheredHistory, HistoryEntry } from '../formats/import-format';
import type { Run } from '../runs/import-run';
import { putRunFile } from '../runs/run-store';

/** A batch is one transaction, for which the embedded database keeps everyone else waiting. */
const BATCH = 250;

/** Reads a file's entries into batches, and answers with how many there are. */
export async function storeHistory(run: Run, { count, entries }: GatheredHistory): Promise<number> {
  let batch: HistoryEntry[] = [];
  let [batches, done] = [0, 0];
  const store = async () => {
    if (batch.length > 0) await putRunFile(run.core.files, run.id, `batch-${batches++}`, batch);
    batch = [];
    run.progress('reading', (1 + done / Math.max(count, 1)) / 2);
    await run.pause();
  };
  for (const entry of entries) {
    if (entry) batch.push(entry);
    if (++done % BATCH === 0) await store();
  }
  await store();
  return batches;
}
