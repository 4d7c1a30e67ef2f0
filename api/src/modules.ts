import type { Core } from './core';
import { createDemo } from './modules/demo';
import { serveMedia } from './modules/media';
import { createSettings, type ShopSettings } from './modules/settings';

export interface Modules {
  settings: ShopSettings;
}

/** Every module, each given the others that it uses. Their start-up steps run in this order. */
export function createModules(core: Core): Modules {
  const settings = createSettings(core);
  serveMedia(core);
  createDemo(core, { settings });

  return { settings };
}
