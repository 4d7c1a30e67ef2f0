import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import type { Mail } from '../../../core/mail/mail';
import type { Orders } from '../../ordering';
import type { CustomerRow } from './account-tables';
import type { Links } from './email-links';

/** A module that keeps something of a customer's, and so takes part in export and deletion. */
export interface DataHolder {
  /** Its key in the export. */
  name: string;
  export(db: Db, customer: CustomerRow): Promise<unknown>;
  /** Not needed for rows that cascade from `customers`. */
  erase?(tx: Db, customer: CustomerRow): Promise<void>;
  /** Takes over what a guest left under the mailbox that has just been proved. */
  claim?(tx: Db, customer: CustomerRow): Promise<void>;
  /** Follows the customer, who still has the old address, to a new one. */
  readdress?(tx: Db, customer: CustomerRow, email: string): Promise<void>;
}

/** Runs inside the registration's transaction. */
export type RegistrationListener = (
  tx: Db,
  customer: CustomerRow,
  form: { hasAgreedToMarketing: boolean; locale: Locale },
) => Promise<void>;

/** What the account's routes are built from. */
export interface AccountContext {
  core: Core;
  mail: Mail;
  orders: Orders;
  links: Links;
  holders: DataHolder[];
  onRegistered: RegistrationListener;
}
