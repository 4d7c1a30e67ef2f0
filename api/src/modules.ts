import type { Core } from './core';
import { createCatalogue, type Catalogue } from './modules/catalogue';
import { createDemo } from './modules/demo';
import { createImports } from './modules/imports';
import { serveMedia } from './modules/media';
import { serveReleases } from './modules/releases';
import { serveSearchEngines } from './modules/search-engines';
import { createSettings, type ShopSettings } from './modules/settings';

export interface Modules {
  settings: ShopSettings;
  catalogue: Catalogue;
}

/** Every module, each given the others that it uses. Their start-up steps run in this order. */
export function createModules(core: Core): Modules {
  const settings = createSettings(core);
  serveMedia(core);
  serveReleases(core);
  const catalogue = createCatalogue(core);
  serveSearchEngines(core, { catalogue, settings });
  createDemo(core, { settings });
  createImports(core, { settings });

  return { settings, catalogue };
}
