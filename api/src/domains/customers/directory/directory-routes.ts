import {
  addCustomerNote,
  getCustomer,
  listCustomerOrders,
  listCustomers,
  removeCustomerNote,
} from '@afiya/contracts/backoffice/customers';
import type { Core } from '../../../core/core';
import { actorName } from '../../../core/http/access';
import { readBuyerOrders, type BuyerId, type Orders } from '../../ordering';
import type { Accounts } from '../accounts/accounts';
import { addNote, notesHolder, removeNote } from './customer-notes';
import { viewDetail } from './customer-view';
import { findCustomer } from './find-customer';
import { searchCustomers } from './search-customers';

/** The action log outlasts an account, so it is not told a name or an address. */
const inLog = ({ customerId }: BuyerId): string =>
  customerId ? `customer ${customerId}` : 'a guest';

/** What staff see of customers: accounts and guests alike. */
export function serveDirectory(
  { routes, db, clock }: Core,
  { accounts, orders }: { accounts: Accounts; orders: Orders },
): void {
  accounts.addDataHolder(notesHolder);

  routes.serve(listCustomers, ({ query }) => searchCustomers(db, query));

  routes.serve(getCustomer, async ({ params }) => ({
    data: await viewDetail(db, await findCustomer(db, params.key)),
  }));

  routes.serve(listCustomerOrders, async ({ params, query }) => {
    const { rows, meta } = await readBuyerOrders(db, await findCustomer(db, params.key), query);
    return { data: await orders.viewManaged(db, rows), meta };
  });

  routes.serveInTransaction(addCustomerNote, async ({ tx, params, body, identity, logAs }) => {
    const customer = await findCustomer(tx, params.key);
    const data = await addNote(tx, customer, {
      text: body.text,
      author: actorName(identity),
      at: clock.now(),
    });
    logAs(`Added a note about ${inLog(customer)}`);
    return { data };
  });

  routes.serve(removeCustomerNote, async ({ params, logAs }) => {
    const customer = await findCustomer(db, params.key);
    await removeNote(db, customer, params.id);
    logAs(`Removed a note about ${inLog(customer)}`);
    return {};
  });
}
