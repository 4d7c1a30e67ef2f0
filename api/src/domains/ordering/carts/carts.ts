import { and, isNotNull, isNull, lt, or } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { DAY, later } from '../../../core/dubai-time';
import type { ShopSettings } from '../../../core/shop-settings';
import { serveCartRoutes } from './cart-routes';
import { carts } from './cart-tables';
import { serveCodeTerms } from './coupon-terms-route';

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
