import type { Core } from '../../core';
import type { ShopSettings } from '../settings';
import { serveExport } from './export/routes';
import { serveOldLinks } from './old-links';
import { createCopier } from './pictures/copier';
import { serveCopies } from './pictures/routes';
import { serveRuns } from './runs/routes';

export { cleanDescription } from './reading/description';

export function createImports(core: Core, { settings }: { settings: ShopSettings }): void {
  serveRuns(core, settings, createCopier(core));
  serveCopies(core);
  serveExport(core);
  serveOldLinks(core);
}
