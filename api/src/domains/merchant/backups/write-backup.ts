import { pipeline, Readable } from 'node:stream';
import { createGzip } from 'node:zlib';
import { pack } from 'tar-stream';
import type { Core } from '../../../core/core';
import { END, FORMAT, MANIFEST, type Entry, type Manifest, type Totals } from './backup-format';
import type { Snapshot } from './snapshot';

/** Resized pictures are made again when they are asked for. */
const DERIVED = 'media-sizes/';

const entry = (name: string, text: string): Entry => ({ name, content: Buffer.from(text) });

export async function* entriesOf(
  { files, clock }: Pick<Core, 'files' | 'clock'>,
  snapshot: Snapshot,
): AsyncGenerator<Entry> {
  const { migration, tables, sequences } = snapshot;
  const created_at = clock.now().toISOString();
  const manifest: Manifest = { format: FORMAT, created_at, migration, tables, sequences };
  const totals: Totals = { rows: 0, jobs: 0, files: 0 };
  yield entry(MANIFEST, JSON.stringify(manifest));

  async function* batches(folder: string, source: AsyncIterable<string[]>, kind: keyof Totals) {
    let number = 0;
    for await (const rows of source) {
      totals[kind] += rows.length;
      yield entry(`${folder}/${(number += 1)}.json`, `[${rows.join(',\n')}]`);
    }
  }
  for (const { name } of tables) yield* batches(`tables/${name}`, snapshot.rowsOf(name), 'rows');
  yield* batches('jobs', snapshot.jobs(), 'jobs');

  // A file is stored before the row that names it and never changes, so a later list has them all.
  for (const key of await files.list('')) {
    const content = key.startsWith(DERIVED) ? null : await files.get(key);
    if (!content) continue;
    totals.files += 1;
    yield { name: `files/${key}`, content };
  }
  yield entry(END, JSON.stringify(totals));
}

/** Takes the next entry only when the reader has taken the last. A failure breaks the stream. */
export function toArchive(entries: AsyncIterable<Entry>): Readable {
  const tar = pack();

  async function fill(): Promise<void> {
    for await (const { name, content } of entries) {
      await new Promise<void>((resolve, reject) => {
        tar
          .entry({ name, mode: 0o600 }, content, (error) => (error ? reject(error) : resolve()))
          .on('error', reject);
      });
    }
    tar.finalize();
  }
  fill().catch((error: Error) => tar.destroy(error));

  // Pictures do not shrink, so a higher level would cost the shop time and save little.
  return pipeline(Readable.from(tar, { objectMode: false }), createGzip({ level: 3 }), () => {});
}
