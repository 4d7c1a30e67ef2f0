import { eq } from 'drizzle-orm';
import {
  getImageCopies,
  importCatalogue,
  MAX_IMPORT_BYTES,
  type ImportOptions,
  type ImportReport,
} from '@afiya/contracts/backoffice/imports';
import type { Core } from '../../core';
import { CATALOGUE_CHANGED, products } from '../catalogue';
import type { ShopSettings } from '../settings';
import { readCatalogue } from './formats';
import { createCopier } from './pictures/copier';
import { unreadableFile } from './reading/problems';
import { runImport } from './run-import';
import { imageCopies } from './tables';

/** A dry run does the real work, and then throws this to undo it. */
class Rehearsal extends Error {
  constructor(readonly report: ImportReport) {
    super('Dry run');
  }
}

export function createImports(core: Core, { settings }: { settings: ShopSettings }): void {
  const { db, routes, changes } = core;
  const queueCopies = createCopier(core);

  async function importFile(bytes: Buffer, options: ImportOptions): Promise<ImportReport> {
    const reading = await readCatalogue(bytes);
    if (reading.products.length + reading.skipped.length === 0)
      throw unreadableFile('The file has a header but no products');
    const context = {
      now: core.clock.now(),
      shopName: (await settings.read(db)).shop_name,
      queueCopies,
    };
    try {
      const report = await db.transaction(async (tx) => {
        const report = await runImport(tx, reading, options, context);
        if (options.dry_run) throw new Rehearsal(report);
        if (report.created + report.updated > 0) await changes.announce(tx, CATALOGUE_CHANGED);
        return report;
      });
      if (report.created + report.updated > 1000) await core.database.tidy();
      return report;
    } catch (error) {
      if (error instanceof Rehearsal) return error.report;
      throw error;
    }
  }

  routes.serveRaw(importCatalogue, ({ bytes, query }) => importFile(bytes, query), {
    bodyLimit: MAX_IMPORT_BYTES,
  });

  routes.serve(getImageCopies, async () => ({
    waiting: await db.$count(imageCopies, eq(imageCopies.status, 'waiting')),
    copied: await db.$count(imageCopies, eq(imageCopies.status, 'copied')),
    failed: await db.$count(imageCopies, eq(imageCopies.status, 'failed')),
    failures: await db
      .select({ product: products.name, url: imageCopies.url, reason: imageCopies.failure })
      .from(imageCopies)
      .innerJoin(products, eq(products.id, imageCopies.productId))
      .where(eq(imageCopies.status, 'failed'))
      .orderBy(imageCopies.id)
      .limit(100),
  }));
}
