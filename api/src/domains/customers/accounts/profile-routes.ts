import { eq } from 'drizzle-orm';
import { deleteAccount } from '@afiya/contracts/account/authentication';
import { exportMyData, getMe, updateCustomer } from '@afiya/contracts/account/customer';
import type { Order } from '@afiya/contracts/cart-checkout/order';
import { MAX_PER_PAGE } from '@afiya/contracts/common/paging';
import { msg } from '@afiya/contracts/i18n/msg';
import { getSession } from '@afiya/contracts/shell/endpoints';
import { factorDueOf } from '../../../core/http/access';
import { deleteIdempotencyKeysOf } from '../../../core/http/idempotency/idempotency-routes';
import { checkingPhone } from '../../../core/http/phone-check';
import { invalidField } from '../../../core/http/refusal';
import { english } from '../../../core/language/translator';
import { deleteCartsOf, revokeBrowserTokens } from '../../ordering';
import { keepAnOwner, lockStaff } from '../staff/owners';
import type { AccountContext } from './account-context';
import { customers } from './account-tables';
import { readAddressBook } from './address-book';
import {
  lockCustomer,
  customerReader,
  readCustomer,
  readPhone,
  saveCustomer,
  viewCustomer,
} from './customers';
import { requirePassword } from './passwords';
import { requireCodeGiven } from './sessions';

export function serveProfileRoutes({ core, orders, mail, holders }: AccountContext): void {
  const { routes, db } = core;
  const readSignedIn = customerReader(db);

  routes.serve(getSession, async ({ customerId, identity }) => ({
    customer: {
      ...viewCustomer(await readSignedIn(customerId)),
      second_factor_due: factorDueOf(identity),
    },
  }));

  routes.serve(getMe, async ({ customerId, t }) => ({
    customer: viewCustomer(await readCustomer(db, customerId)),
    orders: (await orders.listFor(db, customerId, t)).data,
    addresses: await readAddressBook(db, customerId, t),
  }));

  routes.serve(checkingPhone(updateCustomer), async ({ body, customerId, t }) => {
    const { email } = await readCustomer(db, customerId);
    if (body.email !== undefined && body.email !== email) {
      throw invalidField('email', msg('A new email address has to be confirmed: use change-email'));
    }
    const saved = await saveCustomer(db, customerId, {
      firstName: body.first_name,
      lastName: body.last_name,
      language: body.language,
      phoneNumber: body.phone_number && readPhone(body.phone_number, body.country_code),
    });
    return { message: t('Profile updated successfully'), customer: viewCustomer(saved) };
  });

  async function allOrders(customerId: number, page = 1): Promise<Order[]> {
    const { data, meta } = await orders.listFor(db, customerId, english, {
      page,
      per_page: MAX_PER_PAGE,
    });
    return page < meta.last_page ? [...data, ...(await allOrders(customerId, page + 1))] : data;
  }

  routes.serve(exportMyData, async ({ customerId, reply }) => {
    const customer = await readCustomer(db, customerId);
    const held: Record<string, unknown> = {};
    for (const holder of holders) held[holder.name] = await holder.export(db, customer);
    reply.header('content-disposition', 'attachment; filename="my-data.json"');
    return {
      customer: viewCustomer(customer),
      registered_at: customer.createdAt.toISOString(),
      addresses: await readAddressBook(db, customerId),
      orders: await allOrders(customerId),
      ...held,
    };
  });

  routes.serve(deleteAccount, async ({ body, customerId, identity, request, t }) => {
    requireCodeGiven(identity);
    await requirePassword(
      core,
      await readCustomer(db, customerId),
      body.current_password,
      request.ip,
    );
    await db.transaction(async (tx) => {
      await lockStaff(tx);
      const customer = await lockCustomer(tx, customerId);
      await keepAnOwner(tx, customer, identity);
      for (const holder of holders) await holder.erase?.(tx, customer);
      await revokeBrowserTokens(tx, customerId);
      await deleteCartsOf(tx, customerId);
      await deleteIdempotencyKeysOf(tx, customerId);
      await orders.forgetCustomer(tx, customerId);
      // What waits for an unproved mailbox may be somebody else's.
      if (customer.provedAt) await mail.forget(tx, customer.email);
      await tx.delete(customers).where(eq(customers.id, customerId));
      await core.publisher.publish(tx, 'customer.deleted', () => [{ customer_id: customerId }]);
    });
    return { message: t('Your account has been deleted') };
  });
}
