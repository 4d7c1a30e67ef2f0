import { inArray } from 'drizzle-orm';
import type { Db } from '../../../core/database/database';
import { sha256 } from '../../../core/secrets';
import type { DataHolder } from '../accounts/account-context';
import { formerAddresses, type CustomerRow } from '../accounts/account-tables';

export const HAS_LEFT = 'This customer has deleted their account here, or changed its address';

export async function findFormerAddresses(db: Db, emails: string[]): Promise<Set<string>> {
  const rows = await db
    .select()
    .from(formerAddresses)
    .where(inArray(formerAddresses.hash, emails.map(sha256)));
  const hashes = new Set(rows.map(({ hash }) => hash));
  return new Set(emails.filter((email) => hashes.has(sha256(email))));
}

/** Anybody can register any address, so only one that was proved is shut to imports. */
async function remember(tx: Db, { email, provedAt }: CustomerRow): Promise<void> {
  if (provedAt)
    await tx
      .insert(formerAddresses)
      .values({ hash: sha256(email) })
      .onConflictDoNothing();
}

export const importedHolder: DataHolder = {
  name: 'from_our_earlier_shop',
  export: async (_, { imported, provedAt }) =>
    imported && provedAt ? { tags: imported.tags, address: imported.address } : undefined,
  erase: remember,
  readdress: async (tx, customer) => (customer.imported ? remember(tx, customer) : undefined),
};
