import { eq } from 'drizzle-orm';
import { removeDemo } from '@afiya/contracts/backoffice/demo';
import type { Core } from '../../core/core';
import { productSummaries, removeDemoProducts } from '../catalog';
import { removeDemoCoupons } from '../ordering';

/** A shop that began as the demo can drop it, without the demo's code being loaded. */
export function serveDemoRemoval(core: Core): void {
  const { db, config, routes, onStart } = core;
  onStart(async ({ note }) => {
    const isDemo = eq(productSummaries.isDemo, true);
    if (!config.demo && (await db.$count(productSummaries, isDemo)) > 0) {
      note(
        "The demo's products and promo codes are still in this shop. Take them out with: afiya demo remove",
      );
    }
    if ((await db.$count(productSummaries)) > 0) return;
    note('This shop has no products yet. Import a catalogue with: afiya import FILE');
    note('Or try the demo, in a new data folder, with: afiya start --demo');
  });

  routes.serve(removeDemo, ({ logAs }) =>
    db.transaction(async (tx) => {
      const products = await removeDemoProducts(tx, core);
      logAs("Took the demo's products and codes out");
      return { products, codes: await removeDemoCoupons(tx) };
    }),
  );
}
