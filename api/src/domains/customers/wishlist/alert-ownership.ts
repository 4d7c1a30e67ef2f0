import { and, eq, or, type SQL } from 'drizzle-orm';
import type { DataHolder } from '../accounts/account-context';
import type { CustomerRow } from '../accounts/account-tables';
import { stockAlerts } from './wishlist-tables';

/** What a guest asked for under an unproved address may be somebody else's. */
const askedBy = ({ id, email, provedAt }: CustomerRow): SQL | undefined =>
  or(eq(stockAlerts.customerId, id), provedAt ? eq(stockAlerts.email, email) : undefined);

export const alertsHolder: DataHolder = {
  name: 'stock_alerts',
  export: (db, customer) =>
    db
      .select({
        product_variant_id: stockAlerts.variantId,
        email: stockAlerts.email,
        created_at: stockAlerts.createdAt,
      })
      .from(stockAlerts)
      .where(askedBy(customer)),
  erase: async (tx, customer) => void (await tx.delete(stockAlerts).where(askedBy(customer))),
  async readdress(tx, customer, email) {
    const moving = await tx
      .delete(stockAlerts)
      .where(and(askedBy(customer), eq(stockAlerts.email, customer.email)))
      .returning();
    if (moving.length === 0) return;
    // The new address may be waiting for the same goods already.
    await tx
      .insert(stockAlerts)
      .values(moving.map((alert) => ({ ...alert, email, customerId: customer.id })))
      .onConflictDoNothing();
  },
};
