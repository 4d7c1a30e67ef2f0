import type { Db } from '../../../core/database/database';
import type { AccountContext } from './account-context';
import type { CustomerRow } from './account-tables';
import { saveCustomer } from './customers';
import { revokeAccess } from './sessions';

export async function claimGuestData(
  { orders, holders }: AccountContext,
  tx: Db,
  customer: CustomerRow,
): Promise<void> {
  await orders.claimGuestOrders(tx, customer.id, customer.email);
  for (const holder of holders) await holder.claim?.(tx, customer);
}

/**
 * Follows the spending of any link. Anybody can register any address, so a first proof that does
 * not come from the account's own browser shuts out whoever did.
 */
export async function verifyEmail(
  context: AccountContext,
  tx: Db,
  customer: CustomerRow,
  visitorId: number | null,
): Promise<CustomerRow> {
  if (customer.provedAt) return customer;
  const isOwnBrowser = visitorId === customer.id;
  if (!isOwnBrowser) await revokeAccess(tx, customer.id);
  const proved = await saveCustomer(tx, customer.id, {
    provedAt: context.core.clock.now(),
    passwordHash: isOwnBrowser ? customer.passwordHash : null,
  });
  await claimGuestData(context, tx, proved);
  return proved;
}
