import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import type { Db } from '../../../core/database/database';
import { notFound } from '../../../core/http/refusal';
import { accountOrderingAs, readBuyerTotals, type BuyerId, type BuyerTotals } from '../../ordering';
import type { CustomerRow } from '../accounts/account-tables';
import { findByEmail, findCustomers } from '../accounts/customers';

/** Has an account, or orders, or both. */
export interface KnownCustomer extends BuyerId {
  account?: CustomerRow;
  totals?: BuyerTotals;
}

async function withTotals(db: Db, key: string, account?: CustomerRow): Promise<KnownCustomer> {
  const buyer = { key, customerId: account?.id ?? null };
  const [totals] = await readBuyerTotals(db, [buyer]);
  return { ...buyer, account, totals };
}

/** By an e-mail address in any case, or by the phone of someone who has given none. */
export async function findCustomer(db: Db, typed: string): Promise<KnownCustomer> {
  const missing = notFound('There is no such customer');
  const key = typed.includes('@') ? typed.toLowerCase() : normalisePhone(typed);
  if (!key) throw missing;
  const found = await withTotals(db, key, await findByEmail(db, key));
  if (found.account || found.totals) return found;

  // An order's page links by the order's address, and a signed-in shopper can give any.
  const id = await accountOrderingAs(db, key);
  const [account] = id === null ? [] : await findCustomers(db, [id]);
  if (!account) throw missing;
  return withTotals(db, account.email, account);
}
