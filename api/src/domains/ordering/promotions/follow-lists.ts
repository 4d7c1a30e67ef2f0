import { eq, sql } from 'drizzle-orm';
import type { PassCodesOn } from '../../catalog';
import { coupons } from './coupon-tables';

export const passCodesOn: PassCodesOn = async (tx, key, goneId, heirIds) => {
  // Locked in the order that checkouts lock them.
  const rows = await tx
    .select({ id: coupons.id, scope: coupons.scope })
    .from(coupons)
    .where(sql`${coupons.scope} -> ${key}::text @> to_jsonb(${goneId}::int)`)
    .orderBy(coupons.id)
    .for('no key update');
  for (const { id, scope } of rows) {
    if (!scope) continue;
    const ids = new Set(scope[key].flatMap((each) => (each === goneId ? heirIds : each)));
    await tx
      .update(coupons)
      .set({ scope: { ...scope, [key]: [...ids] } })
      .where(eq(coupons.id, id));
  }
};
