import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type {
  listAllSubscriptions,
  ManagedSubscription,
} from '@afiya/contracts/backoffice/subscriptions';
import type { EndpointAnswer } from '@afiya/contracts/common/endpoint';
import type { Db } from '../../../core/database/database';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { withLatinDigits } from '../../../core/digits';
import type { Call } from '../../../core/http/router';
import { english } from '../../../core/language/translator';
import { nameOf } from '../../catalog';
import type { Subscriber } from '../customers-port';
import { FAILURE_REASONS, hasFailed } from './failed-renewals';
import type { SubscriptionContext } from './subscription-context';
import { cameToSomething, noSuchSubscription } from './subscription-store';
import { subscriptions, type SubscriptionRow } from './subscription-tables';
import { viewSubscription } from './subscription-view';

function staffFields(
  row: SubscriptionRow,
  owner: Subscriber,
): Pick<ManagedSubscription, 'account' | 'failure'> {
  return {
    account: {
      id: owner.id,
      email: owner.email,
      first_name: owner.firstName,
      last_name: owner.lastName,
    },
    failure: row.failure && {
      reason: FAILURE_REASONS[row.failure],
      count: row.failures,
      retry_on: row.status === 'active' ? row.retryOn : null,
    },
  };
}

export async function viewForStaff(
  context: SubscriptionContext,
  db: Db,
  row: SubscriptionRow,
): Promise<ManagedSubscription> {
  const [owner] = await context.customers.find(db, [row.customerId]);
  if (!owner) throw noSuchSubscription();
  return { ...(await viewSubscription(context, english, row, { db })), ...staffFields(row, owner) };
}

function matching({ customers }: SubscriptionContext, search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  const number = /^#?(\d{1,9})$/.exec(withLatinDigits(search))?.[1];
  const itemNames = sql`jsonb_path_query_array(${subscriptions.items}, '$[*].productName')::text`;
  return or(
    number ? eq(subscriptions.id, Number(number)) : undefined,
    inArray(subscriptions.customerId, customers.idsMatching(search)),
    everyWord(search, (word) => [contains(itemNames, word)]),
  );
}

export async function listForStaff(
  context: SubscriptionContext,
  query: Call<typeof listAllSubscriptions>['query'],
): Promise<EndpointAnswer<typeof listAllSubscriptions>> {
  const { db, customers } = context;
  const { status, customer_id, q } = query;
  const where = and(
    cameToSomething,
    status === 'failing' ? hasFailed : status && eq(subscriptions.status, status),
    customer_id ? eq(subscriptions.customerId, customer_id) : undefined,
    matching(context, q),
  );
  const { rows, meta } = await pageOf(
    db.select().from(subscriptions).where(where).orderBy(desc(subscriptions.id)),
    await db.$count(subscriptions, where),
    query,
  );
  const owners = await customers.find(
    db,
    rows.map(({ customerId }) => customerId),
  );
  const data = rows.flatMap((row) =>
    owners
      .filter(({ id }) => id === row.customerId)
      .map((owner) => ({
        id: row.id,
        status: row.status,
        interval_months: row.intervalMonths,
        next_order_on: row.status === 'active' ? row.dueOn : null,
        items: row.items.map((item) => ({ name: nameOf(item, 'en'), quantity: item.quantity })),
        ...staffFields(row, owner),
      })),
  );
  return { data, meta };
}
