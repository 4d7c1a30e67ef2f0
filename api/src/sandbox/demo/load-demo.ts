import type { Core } from '../../core/core';
import type { ShopSettings } from '../../core/shop-settings';
import { productSummaries } from '../../domains/catalog';
import { addCoupon } from '../../domains/ordering';
import { demoState } from './demo-tables';
import { loadCatalogue } from './load-demo-catalog';
import { DEMO_CODES, demoSettings } from './shop-details';

/** Fills an empty shop at start-up, once: a demo that was taken out does not come back. */
export function loadDemo(core: Core, { settings }: { settings: ShopSettings }): void {
  const { db } = core;
  core.onStart(async ({ progress }) => {
    if ((await db.$count(demoState)) + (await db.$count(productSummaries)) > 0) return;
    progress('Loading the demo catalogue');
    await db.transaction(async (tx) => {
      await tx.insert(demoState).values({ loadedAt: core.clock.now() });
      await loadCatalogue(tx, core);
      for (const code of DEMO_CODES) await addCoupon(tx, { ...code, demo: true });
      await settings.write(tx, demoSettings(await settings.read(tx)));
    });
  });
}
