import type { Core } from '../../../core/core';
import type { ShopSettings } from '../../../core/shop-settings';
import type { OldLinks } from '../../catalog';
import { serveTranslations } from '../translations/translation-routes';
import { serveExport } from './export/export-routes';
import { serveHistoryExport } from './export/history-export';
import { serveLastCheck } from './last-check';
import { createCopier } from './pictures/picture-copier';
import { servePictureCopies } from './pictures/picture-copy-routes';
import { serveImportRuns } from './runs/import-routes';
import { createRunner } from './runs/import-runner';

export function createImports(
  core: Core,
  { settings, oldLinks }: { settings: ShopSettings; oldLinks: OldLinks },
): void {
  serveImportRuns(core, createRunner(core, settings, oldLinks), createCopier(core));
  servePictureCopies(core);
  serveExport(core, settings);
  serveHistoryExport(core);
  serveLastCheck(core, oldLinks);
  serveTranslations(core, settings);
}
