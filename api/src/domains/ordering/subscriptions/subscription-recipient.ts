import type { Recipient } from '@afiya/contracts/cart-checkout/subscription';
import type { Db } from '../../../core/database/database';
import type { SubscriptionContext } from './subscription-context';
import type { SubscriptionRow } from './subscription-tables';

/** The account holder's own details are not copied, so that later orders follow the profile. */
export async function chooseRecipient(
  { customers }: SubscriptionContext,
  db: Db,
  customerId: number,
  given: Recipient | null | undefined,
): Promise<SubscriptionRow['recipient']> {
  if (!given) return null;
  const { first_name: firstName, last_name: lastName, phone_number: phoneNumber } = given;
  const holder = await customers.read(db, customerId);
  const isHolder =
    holder.firstName === firstName &&
    holder.lastName === lastName &&
    holder.phoneNumber === phoneNumber;
  return isHolder ? null : { firstName, lastName, phoneNumber };
}

export async function viewRecipient(
  { customers }: SubscriptionContext,
  db: Db,
  { recipient, customerId }: SubscriptionRow,
): Promise<Recipient & { is_account_holder: boolean }> {
  const { firstName, lastName, phoneNumber } = recipient ?? (await customers.read(db, customerId));
  return {
    first_name: firstName,
    last_name: lastName,
    phone_number: phoneNumber,
    is_account_holder: !recipient,
  };
}
