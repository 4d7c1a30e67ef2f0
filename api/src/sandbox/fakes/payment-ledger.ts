import { eq, sql } from 'drizzle-orm';
import type { Locale } from '@afiya/contracts/i18n/locale';
import type { Clock } from '../../core/clock';
import type { Db } from '../../core/database/database';
import { prepared } from '../../core/database/prepared-statement';
import { sum } from '../../core/money/allocation';
import { fakeProviderRecords } from './fake-tables';

/** A provider's own words for a payment that is waiting, and for one that waited too long. */
export interface UnpaidStatuses {
  open: string;
  expired: string;
}

export interface Movement {
  id: string;
  key: string;
  amount: number;
  /** Stripe's: a refund that has been taken and has yet to end. */
  isPending?: boolean;
  metadata?: Record<string, string | undefined>;
}

/** A payment as a fake keeps it. Amounts are fils, and `status` is in the provider's own words. */
export interface Entry {
  id: string;
  /** The provider's slug. */
  provider: string;
  status: string;
  amount: number;
  currency: string;
  reference: string;
  urls: { success: string; cancel: string; failure: string };
  /** Of its page, as the shop asked in this provider's own way. */
  locale?: Locale;
  captures: Movement[];
  refunds: Movement[];
  /** Stripe's. */
  failedRefunds?: Movement[];
  /** Tamara's: the parts of the authorisation that were let go. */
  cancels?: Movement[];
  /** Milliseconds on the shop's clock. */
  expiresAt: number;
  /** What the shop sent, where the provider echoes it. */
  sent?: object;
  /** Stripe's: the page keeps the card, with a payment or without one. */
  saves?: 'payment' | 'setup';
  /** Stripe's: the saved card that is charged. */
  methodId?: string;
}

export const totalOf = (movements: Movement[]): number =>
  sum(movements.map(({ amount }) => amount));

/** An error answer of a fake's API. */
export class Rejection extends Error {
  constructor(
    readonly status: number,
    message: string,
    /** The provider's own code, where it is not the usual one for the status. */
    readonly code?: string,
  ) {
    super(message);
  }
}

export interface Ledger {
  open(
    entry: Omit<Entry, 'status' | 'captures' | 'refunds' | 'expiresAt'>,
    lifetimeMs: number,
  ): Promise<Entry>;
  /** Reads an entry and saves whatever `change` does to it, one caller at a time. */
  use(id: string, change?: (entry: Entry) => void): Promise<Entry>;
  /** For what is not a payment, such as a webhook's registration. */
  recall<Value>(id: string): Promise<Value | undefined>;
  remember(id: string, value: object): Promise<void>;
}

const hasId = eq(fakeProviderRecords.id, sql.placeholder('id'));
const selectRecord = prepared((db) =>
  db.select().from(fakeProviderRecords).where(hasId).prepare('fake-record'),
);
const selectLocked = prepared((db) =>
  db.select().from(fakeProviderRecords).where(hasId).for('update').prepare('locked-fake-record'),
);

export function createLedger(
  db: Db,
  clock: Clock,
  unpaidOf: (provider: string) => UnpaidStatuses,
): Ledger {
  const { id: idColumn } = fakeProviderRecords;
  const remember: Ledger['remember'] = async (id, data) => {
    await db
      .insert(fakeProviderRecords)
      .values({ id, data })
      .onConflictDoUpdate({ target: idColumn, set: { data } });
  };
  return {
    remember,
    async recall<Value>(id: string) {
      const [row] = await selectRecord(db).execute({ id });
      return row?.data as Value | undefined;
    },
    async open(given, lifetimeMs) {
      const status = unpaidOf(given.provider).open;
      const entry = {
        ...given,
        status,
        captures: [],
        refunds: [],
        expiresAt: clock.now().getTime() + lifetimeMs,
      };
      // An id that comes from an idempotency key may be opened twice.
      await db
        .insert(fakeProviderRecords)
        .values({ id: entry.id, data: entry })
        .onConflictDoNothing();
      return entry;
    },
    use: (id, change) =>
      db.transaction(async (tx) => {
        const [row] = await selectLocked(tx).execute({ id });
        const entry = row?.data as Entry | undefined;
        if (!entry?.provider) throw new Rejection(404, 'No such payment');
        const { open, expired } = unpaidOf(entry.provider);
        if (entry.status === open && clock.now().getTime() >= entry.expiresAt)
          entry.status = expired;
        if (change) {
          change(entry);
          await tx.update(fakeProviderRecords).set({ data: entry }).where(eq(idColumn, id));
        }
        return entry;
      }),
  };
}
