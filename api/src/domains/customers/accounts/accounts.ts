import { lt } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Mail } from '../../../core/mail/mail';
import type { Orders, Subscribers } from '../../ordering';
import { importedHolder } from '../imported/former-addresses';
import { serveMembership } from '../staff/membership-routes';
import { sendNewOrderEmails } from '../staff/new-order-emails';
import { serveStaff } from '../staff/staff-routes';
import type { AccountContext, DataHolder, RegistrationListener } from './account-context';
import { accountIdsMatching } from './account-search';
import { links } from './account-tables';
import { serveAddressBook } from './address-book';
import { findByEmail, findCustomers, lockCustomer, readCustomer } from './customers';
import { createLinks } from './email-links';
import { serveLinkRoutes } from './link-routes';
import { servePasswordRoutes } from './password-routes';
import { serveProfileRoutes } from './profile-routes';
import { forgetLapsedSessions, identifyingCalls } from './sessions';

export interface Accounts extends Subscribers {
  /** Call it while the modules are being created. */
  addDataHolder(holder: DataHolder): void;
}

export function createAccounts(
  core: Core,
  {
    mail,
    orders,
    onRegistered,
  }: { mail: Mail; orders: Orders; onRegistered: RegistrationListener },
): Accounts {
  const { db, clock } = core;
  const context: AccountContext = {
    core,
    mail,
    orders,
    links: createLinks(core, mail),
    holders: [importedHolder],
    onRegistered,
  };
  core.routes.identifyWith(identifyingCalls(db, clock));
  servePasswordRoutes(context);
  serveLinkRoutes(context);
  serveProfileRoutes(context);
  serveAddressBook(core);
  serveStaff(context);
  serveMembership(context);
  sendNewOrderEmails(context);

  // A customer who checks out without signing in still finds the order in their account.
  orders.on('placed', async (tx, order) => {
    const customer = order.customerId === null && (await findByEmail(tx, order.email));
    if (customer && customer.provedAt) await orders.claimGuestOrders(tx, customer.id, order.email);
  });

  async function forgetLapsed(): Promise<void> {
    await db.delete(links).where(lt(links.expiresAt, clock.now()));
    await forgetLapsedSessions(db, clock.now());
  }
  core.jobs.sweep('forget-lapsed-links', forgetLapsed, '9 * * * *');

  return {
    read: readCustomer,
    lock: lockCustomer,
    find: findCustomers,
    idsMatching: accountIdsMatching,
    addDataHolder: (holder) => void context.holders.push(holder),
  };
}
