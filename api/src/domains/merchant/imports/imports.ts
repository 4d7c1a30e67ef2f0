import type { Core } from '../../../core/core';
import type { ShopSettings } from '../../../core/shop-settings';
import { serveTranslations } from '../translations/translation-routes';
import { serveExport } from './export/export-routes';
import { serveOldLinks } from './old-links';
import { createCopier } from './pictures/picture-copier';
import { servePictureCopies } from './pictures/picture-copy-routes';
import { serveImportRuns } from './runs/import-routes';

export function createImports(core: Core, { settings }: { settings: ShopSettings }): void {
  serveImportRuns(core, settings, createCopier(core));
  servePictureCopies(core);
  serveExport(core, settings);
  serveTranslations(core, settings);
  serveOldLinks(core);
}
