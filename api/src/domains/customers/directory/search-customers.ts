import { and, gte, inArray, not, sql, type SQL } from 'drizzle-orm';
import type { CustomerSummary } from '@afiya/contracts/backoffice/customers';
import type { PageMeta } from '@afiya/contracts/common/paging';
import type { Db } from '../../../core/database/database';
import { pageMeta, type Paging } from '../../../core/database/list-queries';
import { buyersMatching, placedBeforeLatest, readBuyerTotals } from '../../ordering';
import { matchingAccounts } from '../accounts/account-search';
import { customers } from '../accounts/account-tables';
import { viewSummary } from './customer-view';

/** Staff are customers only once they have ordered. */
const isShopper = not(customers.isStaff);

/** How many of the latest orders are read for each customer that a page needs. */
const ORDERS_PER_CUSTOMER = 10;

type Filter = Parameters<typeof buyersMatching>[0];
type Found = { total: number; keys: string[] };

/** The rows of `buyersMatching` as `key` and `last_at`. */
function buyerKeys(filter: Filter, where: SQL = sql`true`): SQL {
  return sql`
    select coalesce(${customers.email}, buyers.guest_key) as key, buyers.last_at
    from ${buyersMatching(filter)} buyers left join ${customers} on ${customers.id} = buyers.customer_id
    where ${where}`;
}

/** A page of the keys that match, by when each last ordered or registered. */
async function findKeys(
  db: Db,
  filter: Filter,
  { current_page: page, per_page: size }: PageMeta,
): Promise<Found> {
  const { search, since } = filter;
  const accounts = and(
    isShopper,
    matchingAccounts(search),
    since && gte(customers.createdAt, since),
  );
  const { rows } = await db.execute<Found>(sql`
    with found as (
      select key, max(last_at) as last_at from (
        ${buyerKeys(filter)}
        union all
        select ${customers.email}, ${customers.createdAt} from ${customers} where ${accounts}
      ) everyone
      where key <> '' group by key)
    select (select count(*)::int from found) as total,
      array(select key from found order by last_at desc, key limit ${size} offset ${(page - 1) * size}) as keys`);
  return rows[0] as Found;
}

/** Reads no order of a shopper's account, since the account is counted anyway. */
async function countEveryone(db: Db): Promise<number> {
  const staffIds = sql`array(select ${customers.id} from ${customers} where not (${isShopper}))`;
  const others = buyerKeys(
    {},
    sql`buyers.customer_id is null or buyers.customer_id = any(${staffIds})`,
  );
  const { rows } = await db.execute<{ total: number }>(sql`
    select count(*)::int as total from (
      select key from (${others}) others where key <> ''
      union
      select ${customers.email} from ${customers} where ${isShopper}
    ) everyone`);
  return rows[0]?.total ?? 0;
}

/** With no search, the latest orders nearly always fill the page, and the rest need not be read. */
async function findPage(db: Db, search: string | undefined, paging: PageMeta): Promise<Found> {
  const needed = paging.current_page * paging.per_page;
  const since = search ? undefined : await placedBeforeLatest(db, needed * ORDERS_PER_CUSTOMER);
  if (since) {
    const { total, keys } = await findKeys(db, { since }, paging);
    if (total >= needed) return { keys, total: await countEveryone(db) };
  }
  return findKeys(db, { search }, paging);
}

/** Finds a page of customers first, and adds up the orders of only those. */
export async function searchCustomers(
  db: Db,
  query: Paging & { q?: string },
): Promise<{ data: CustomerSummary[]; meta: PageMeta }> {
  const { total, keys } = await findPage(db, query.q, pageMeta(0, query));

  const accounts = await db.select().from(customers).where(inArray(customers.email, keys));
  const found = keys.map((key) => {
    const account = accounts.find(({ email }) => email === key);
    return { key, account, customerId: account?.id ?? null };
  });
  const totals = await readBuyerTotals(db, found);
  return {
    data: found.map((customer, at) => viewSummary({ ...customer, totals: totals[at] })),
    meta: pageMeta(total, query),
  };
}
