import { eq } from 'drizzle-orm';
import {
  createProduct,
  deleteProduct,
  getAnyProduct,
  listAllProducts,
  listCollectionNames,
  updateProduct,
} from '@afiya/contracts/backoffice/products';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { notFound, Refusal } from '../../../core/http/refusal';
import { brands, CATALOGUE_CHANGED, categories, products } from '../barrel';
import type { ShopSettings } from '../../merchant/settings/settings';
import { serveBulkChanges } from './bulk-edit';
import { requireSound } from './product-validation';
import { describeEdit } from './describe-edit';
import { lockProducts, startProduct, writeProduct } from './edit-product';
import { listProducts } from './list-managed-products';
import { servePictureUpload } from './picture-upload';
import { readProduct } from './read-product';
import { sharedSkus } from './shared-skus';

export { readLowStock } from './list-managed-products';

const WHOLE_PRODUCT = { bodyLimit: 2 * 1024 * 1024 };
const MOST_NAMES = 1000;

const answerWith = async (db: Db, id: number) => ({
  data: await readProduct(db, id),
  warnings: await sharedSkus(db, id),
});

/** The merchant's own changes to the catalogue. Files go through `imports`. */
export function serveProducts(core: Core, { settings }: { settings: ShopSettings }): void {
  const { routes, db, clock, changes } = core;
  const occasion = async (tx: Db) => ({
    now: clock.now(),
    defaultBrand: (await settings.read(tx)).shop_name,
  });
  servePictureUpload(core);
  serveBulkChanges(core);

  routes.serve(listAllProducts, ({ query }) => listProducts(db, query));
  routes.serve(getAnyProduct, ({ params }) => answerWith(db, params.id));

  routes.serve(listCollectionNames, async () => {
    const namesIn = async (table: typeof brands | typeof categories) =>
      (await db.select({ name: table.name }).from(table).orderBy(table.name).limit(MOST_NAMES)).map(
        ({ name }) => name,
      );
    return { brands: await namesIn(brands), categories: await namesIn(categories) };
  });

  routes.serveInTransaction(
    createProduct,
    async ({ tx, body, logAs }) => {
      requireSound(body);
      const id = await startProduct(tx, body, await occasion(tx));
      await writeProduct(tx, { id, variants: [], descriptionHtml: '' }, body, await occasion(tx));
      await changes.announce(tx, CATALOGUE_CHANGED, [id]);
      logAs(`Created the product ${body.name}`);
      return answerWith(tx, id);
    },
    WHOLE_PRODUCT,
  );

  routes.serveInTransaction(
    updateProduct,
    async ({ tx, params: { id }, body, logAs }) => {
      requireSound(body);
      const variants = await lockProducts(tx, [id]);
      const before = await readProduct(tx, id);
      if (before.version !== body.version) {
        const message = 'This product was changed while you were editing it';
        throw new Refusal(409, 'edited_meanwhile', message);
      }
      const stored = { id, variants, descriptionHtml: before.description_html };
      await writeProduct(tx, stored, body, await occasion(tx));
      await changes.announce(tx, CATALOGUE_CHANGED, [id]);
      const answer = await answerWith(tx, id);
      logAs(describeEdit(before, answer.data));
      return answer;
    },
    WHOLE_PRODUCT,
  );

  routes.serve(deleteProduct, ({ params: { id }, logAs }) =>
    db.transaction(async (tx) => {
      await lockProducts(tx, [id]);
      const [gone] = await tx.delete(products).where(eq(products.id, id)).returning();
      if (!gone) throw notFound('Product not found');
      await changes.announce(tx, CATALOGUE_CHANGED, [id]);
      logAs(`Deleted the product ${gone.name}`);
      return {};
    }),
  );
}
