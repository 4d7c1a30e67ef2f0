// What checkout and subscriptions need of customers. That domain implements it, and imports this one.
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { SQL } from 'drizzle-orm';
import type { Db } from '../../core/database/database';

export interface Subscriber {
  id: number;
  firstName: string;
  lastName: string;
  email: string;
  phoneNumber: string;
}

export interface Subscribers {
  /** These two refuse with a 401 if the account has been deleted. */
  read(db: Db, id: number): Promise<Subscriber>;
  lock(tx: Db, id: number): Promise<Subscriber>;
  /** Leaves out those that have been deleted. */
  find(db: Db, ids: number[]): Promise<Subscriber[]>;
  /** A subquery of the ids of those that staff find by a name, an e-mail address or a phone. */
  idsMatching(search: string): SQL;
  /** Has the data take part in an account's export and deletion. */
  addDataHolder(holder: {
    name: string;
    export(db: Db, customer: Subscriber): Promise<unknown>;
    erase(tx: Db, customer: Subscriber): Promise<void>;
  }): void;
}

/** Told of each checkout that has made an order, once that is committed. A repeat is told again. */
export type CheckoutListener = (checkout: {
  cartUuid: string;
  email: string;
  customerId: number | null;
  locale: Locale;
  hasAgreedToMarketing: boolean;
  awaitsPayment: boolean;
}) => Promise<void>;
