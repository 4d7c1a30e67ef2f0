import { and, eq } from 'drizzle-orm';
import {
  checkCoupon,
  createCoupon,
  deleteCoupon,
  exportBatch,
  listCoupons,
  updateCoupon,
  type ManagedCoupon,
} from '@afiya/contracts/backoffice/coupons';
import { getFeaturedCoupons } from '@afiya/contracts/cart-checkout/coupons';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { notFound, Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import { postDocuments } from '../ledger/post-documents';
import { remarksOnCoupon } from './coupon-remarks';
import { coupons, type CouponRow } from './coupon-tables';
import { whyNotNow } from './coupon-terms';
import { forOperators, forShoppers } from './coupon-view';
import { addCoupon, findCoupon, replaceTerms } from './coupons';
import { describeChanges, describeTerms } from './describe-coupon';
import { batchCsv } from './single-use-codes';

export function serveCoupons(
  { routes, db, clock, config }: Core,
  { settings }: { settings: ShopSettings },
): void {
  const view = async (on: Db, row: CouponRow) =>
    (await forOperators(on, [row], clock.now()))[0] as ManagedCoupon;

  routes.serve(getFeaturedCoupons, async ({ t }) => {
    const rows = await db
      .select()
      .from(coupons)
      .where(eq(coupons.featured, true))
      .orderBy(coupons.id);
    const working = rows.filter((row) => !whyNotNow(row, clock.now()));
    return { data: working.map((row) => forShoppers(row, t)) };
  });

  routes.serve(listCoupons, async () => ({
    data: await forOperators(db, await db.select().from(coupons).orderBy(coupons.id), clock.now()),
  }));

  routes.serve(checkCoupon, async ({ body }) => ({
    data: { remarks: await remarksOnCoupon(db, body, await settings.read(db), clock.now()) },
  }));

  routes.serveInTransaction(createCoupon, async ({ tx, body, logAs }) => {
    const row = await addCoupon(tx, body);
    const message = `The code ${body.code} exists already`;
    if (!row) throw new Refusal(409, 'coupon_exists', message, { code: [message] });
    const data = await view(tx, row);
    logAs(`Created the ${row.isBatch ? 'batch' : 'code'} ${row.code}: ${describeTerms(data)}`);
    return { data };
  });

  routes.serve(updateCoupon, async ({ params, body, logAs }) => {
    const before = await findCoupon(db, params.code);
    const row = before && (await replaceTerms(db, before, body));
    if (!before || !row) throw notFound(`There is no code ${params.code}`);
    const data = await view(db, row);
    logAs(`Edited the code ${row.code}: ${describeChanges(await view(db, before), data)}`);
    return { data };
  });

  routes.serveRaw(exportBatch, async ({ params, reply }) => {
    const batch = await findCoupon(db, params.code);
    if (!batch?.isBatch) throw notFound(`There is no batch ${params.code}`);
    reply.header('content-disposition', `attachment; filename="codes-${batch.code}.csv"`);
    return batchCsv(db, batch, config.publicUrl);
  });

  routes.serve(deleteCoupon, async ({ params, logAs }) => {
    const row = await findCoupon(db, params.code);
    if (!row) throw notFound(`There is no code ${params.code}`);
    // The ledger finds a single-use code's batch by this row.
    if (row.isBatch) await postDocuments(db, AbortSignal.timeout(1000));
    // Cancelling an order gives its use back, which must not go to a later code of the same name.
    const gone = await db
      .delete(coupons)
      .where(and(eq(coupons.id, row.id), eq(coupons.uses, 0)))
      .returning();
    if (gone.length === 0)
      throw new Refusal(409, 'coupon_in_use', `Orders have used ${row.code}. Pause it instead`);
    logAs(`Deleted the code ${row.code}`);
    return {};
  });
}
