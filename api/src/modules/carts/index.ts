import { and, isNotNull, isNull, lt, or } from 'drizzle-orm';
import type { Core } from '../../core';
import { DAY, later } from '../../dubai-time';
import type { ShopSettings } from '../settings';
import { serveCodeTerms } from './code-terms-route';
import { serveCartRoutes } from './routes';
import { carts } from './tables';

export { cartFor, deleteCartsOf, reserveCartsFor } from './ownership';
export { deliveryRates, stockNotice, reviewCart, type Review } from './review';
export { viewDelivery } from './view';
export { cartNotFound, checkOutCart, findCart, holdCart, lockCart, releaseCart } from './store';
export type { CartRow } from './tables';

export function serveCarts(core: Core, { settings }: { settings: ShopSettings }): void {
  const { db, clock, jobs } = core;
  serveCartRoutes(core, settings);
  serveCodeTerms(core);

  async function deleteOldCarts(): Promise<void> {
    const daysAgo = (days: number) => later(clock.now(), -days * DAY);
    const isNobodys = or(isNull(carts.customerId), isNotNull(carts.closedAt));
    const isOld = or(
      and(isNobodys, lt(carts.updatedAt, daysAgo(30))),
      lt(carts.updatedAt, daysAgo(365)),
    );
    await db.delete(carts).where(and(isOld, isNull(carts.hold)));
  }
  jobs.sweep('delete-old-carts', deleteOldCarts, '0 0 * * *');
}
