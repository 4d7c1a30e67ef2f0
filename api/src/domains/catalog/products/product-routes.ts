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
import { actorName, type Identity } from '../../../core/http/access';
import type { ShopSettings } from '../../../core/shop-settings';
import { brands, categories } from '../catalog-tables';
import { serveBulkChanges } from './bulk-edit';
import { describeEdit } from './describe-edit';
import { listProducts } from './list-managed-products';
import { servePictureUpload } from './picture-upload';
import { readProduct } from './read-product';
import { sharedSkus } from './shared-skus';

import * as commands from './product-commands';

const WHOLE_PRODUCT = { bodyLimit: 2 * 1024 * 1024 };
const MOST_NAMES = 1000;

const answerWith = async (db: Db, id: number) => ({
  data: await readProduct(db, id),
  warnings: await sharedSkus(db, id),
});

/** The merchant's own changes to the catalogue. Files go through `imports`. */
export function serveProducts(core: Core, { settings }: { settings: ShopSettings }): void {
  const { routes, db, clock, changes, publisher } = core;
  const contextIn = async (tx: Db, identity: Identity | null) => ({
    actor: actorName(identity),
    changes,
    publisher,
    clock,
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
    async ({ tx, body, identity, logAs }) => {
      const id = await commands.createProduct(tx, await contextIn(tx, identity), body);
      logAs(`Created the product ${body.name}`);
      return answerWith(tx, id);
    },
    WHOLE_PRODUCT,
  );

  routes.serveInTransaction(
    updateProduct,
    async ({ tx, params: { id }, body, identity, logAs }) => {
      const before = await commands.updateProduct(tx, await contextIn(tx, identity), id, body);
      const answer = await answerWith(tx, id);
      logAs(describeEdit(before, answer.data));
      return answer;
    },
    WHOLE_PRODUCT,
  );

  routes.serve(deleteProduct, async ({ params: { id }, identity, logAs }) => {
    const name = await db.transaction(async (tx) =>
      commands.deleteProduct(tx, await contextIn(tx, identity), id),
    );
    logAs(`Deleted the product ${name}`);
    return {};
  });
}
