import type { ImportKind } from '@afiya/contracts/backoffice/import-kinds';
import type { ImportReport } from '@afiya/contracts/backoffice/imports';
import { eq, inArray } from 'drizzle-orm';
import type { Db } from '../../../../core/database/database';
import { sha256 } from '../../../../core/secrets';
import { importedFiles } from '../import-tables';

interface Imported {
  report: ImportReport;
  fileName: string;
  total: number;
  at: Date;
}

/** Keeps a file's figures for the last check, in place of those of any earlier file that it repeats. */
export interface Repeats {
  /** Call it with the key of each thing in the file. */
  see(key: string): void;
  record(tx: Db, imported: Imported): Promise<void>;
}

export async function watchRepeats(db: Db, kind: ImportKind): Promise<Repeats> {
  const earlier = await db.select().from(importedFiles).where(eq(importedFiles.kind, kind));
  const repeated = new Set<number>();
  let sample: string | undefined;
  return {
    see(key) {
      // A hash, since a key may be an e-mail address.
      const hash = sample === undefined || earlier.length > 0 ? sha256(key) : '';
      sample ??= hash;
      for (const file of earlier) if (file.sample === hash) repeated.add(file.id);
    },
    async record(tx, { report, ...file }) {
      const { created, updated, unchanged } = report.redirects ?? report;
      await tx.delete(importedFiles).where(inArray(importedFiles.id, [...repeated]));
      if (sample)
        await tx.insert(importedFiles).values({
          ...file,
          kind,
          sample,
          count: created + updated + unchanged,
          skipped: report.skipped.length,
        });
    },
  };
}
