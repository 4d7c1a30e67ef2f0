import type { Core } from '../../../core/core';
import type { ShopSettings } from '../../../core/shop-settings';
import { serveExport } from './export/export-routes';
import { serveOldLinks } from './old-links';
import { createCopier } from './pictures/picture-copier';
import { serveCopies } from './pictures/picture-copy-routes';
import { serveRuns } from './runs/import-routes';

export function createImports(core: Core, { settings }: { settings: ShopSettings }): void {
  serveRuns(core, settings, createCopier(core));
  serveCopies(core);
  serveExport(core);
  serveOldLinks(core);
}
