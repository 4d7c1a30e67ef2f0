import { and, eq, notInArray } from 'drizzle-orm';
import { removeDemo } from '@afiya/contracts/backoffice/demo';
import type { Core } from '../../core/core';
import { brands, CATALOGUE_CHANGED, categories, productCategories, products } from '../../domains/catalog/barrel';
import { addCoupon, removeDemoCoupons } from '../../domains/ordering/promotions/barrel';
import type { ShopSettings } from '../../domains/merchant/settings/settings';
import { loadCatalogue } from './load-demo-catalog';
import { DEMO_CODES, demoSettings } from './shop-details';
import { demoState } from './demo-tables';

export { DEMO_SETTINGS } from './shop-details';

interface Uses {
  settings: ShopSettings;
}

export function createDemo(core: Core, { settings }: Uses): void {
  const { db, changes, config } = core;

  core.onStart(async ({ progress }) => {
    if (!config.demo || (await db.$count(demoState)) + (await db.$count(products)) > 0) return;
    progress('Loading the demo catalogue');
    await db.transaction(async (tx) => {
      await tx.insert(demoState).values({ loadedAt: core.clock.now() });
      await loadCatalogue(tx, core.files, core.clock.now());
      for (const code of DEMO_CODES) await addCoupon(tx, { ...code, demo: true });
      await settings.write(tx, demoSettings(await settings.read(tx)));
      await changes.announce(tx, CATALOGUE_CHANGED);
    });
  });

  core.onStart(async ({ note }) => {
    if (!config.demo && (await db.$count(products, eq(products.demo, true))) > 0) {
      note(
        "The demo's products and promo codes are still in this shop. Take them out with: afiya demo remove",
      );
    }
    if ((await db.$count(products)) > 0) return;
    note('This shop has no products yet. Import a catalogue with: afiya import FILE');
    note('Or try the demo, in a new data folder, with: afiya start --demo');
  });

  core.routes.serve(removeDemo, ({ logAs }) =>
    db.transaction(async (tx) => {
      const removed = await tx
        .delete(products)
        .where(eq(products.demo, true))
        .returning({ id: products.id });
      const usedBrands = tx.select({ id: products.brandId }).from(products);
      const usedCategories = tx
        .select({ id: productCategories.categoryId })
        .from(productCategories);
      for (const [table, used] of [
        [brands, usedBrands],
        [categories, usedCategories],
      ] as const) {
        await tx.delete(table).where(and(eq(table.demo, true), notInArray(table.id, used)));
        // The merchant's own products have moved into these, so only the demo's words and pictures go.
        await tx
          .update(table)
          .set({ demo: false, description: '', imageUrl: null })
          .where(eq(table.demo, true));
      }
      await changes.announce(tx, CATALOGUE_CHANGED);
      logAs("Took the demo's products and codes out");
      return { products: removed.length, codes: await removeDemoCoupons(tx) };
    }),
  );
}
