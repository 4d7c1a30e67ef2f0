import type { CustomerDetail, CustomerSummary } from '@afiya/contracts/backoffice/customers';
import type { Address } from '@afiya/contracts/cart-checkout/address';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Db } from '../../../core/database/database';
import { readUsedAddresses } from '../../ordering';
import { placeOf, readAddressBook } from '../accounts/address-book';
import { readNotes } from './customer-notes';
import type { KnownCustomer } from './find-customer';

export function viewSummary({ key, account, totals }: KnownCustomer): CustomerSummary {
  // An account that was made for staff has no name or phone until they give one.
  const named = account?.firstName ? account : totals;
  return {
    key,
    email: key.includes('@') ? key : '',
    first_name: named?.firstName ?? '',
    last_name: named?.lastName ?? '',
    phone_number: account?.phoneNumber || (totals?.phoneNumber ?? ''),
    customer_id: account?.id ?? null,
    orders_count: totals?.ordersCount ?? 0,
    spent: fromFils(totals?.spent ?? 0),
    last_order_at: totals?.lastOrderAt?.toISOString() ?? null,
    last_address: totals?.address ?? null,
  };
}

/** Each place once, whatever its letter case or landmark. */
async function readAddresses(
  db: Db,
  customer: KnownCustomer,
): Promise<CustomerDetail['addresses']> {
  const places = new Map<string, CustomerDetail['addresses'][number]>();
  for (const saved of customer.account ? await readAddressBook(db, customer.account.id) : []) {
    const { emirate, area, street, building, nearest_landmark, is_default } = saved;
    const address = {
      emirate: emirate as Address['emirate'],
      area,
      street,
      building,
      nearest_landmark,
    };
    places.set(placeOf(address), { address, is_saved: true, is_default, orders_count: 0 });
  }
  for (const { address, ordersCount } of await readUsedAddresses(db, customer)) {
    const place = places.get(placeOf(address)) ?? {
      address,
      is_saved: false,
      is_default: false,
      orders_count: 0,
    };
    places.set(placeOf(address), { ...place, orders_count: place.orders_count + ordersCount });
  }
  return [...places.values()];
}

export async function viewDetail(db: Db, customer: KnownCustomer): Promise<CustomerDetail> {
  const { account, totals } = customer;
  return {
    ...viewSummary(customer),
    account: account
      ? {
          registered_at: account.createdAt.toISOString(),
          email_confirmed: account.provedAt !== null,
          language: account.language,
        }
      : null,
    imported: account?.imported
      ? { tags: account.imported.tags, address: account.imported.address }
      : undefined,
    first_order_at: totals?.firstOrderAt?.toISOString() ?? null,
    average_order: fromFils(totals?.keptCount ? Math.round(totals.spent / totals.keptCount) : 0),
    addresses: await readAddresses(db, customer),
    notes: await readNotes(db, customer),
  };
}
