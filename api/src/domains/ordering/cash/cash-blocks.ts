import { emailField } from '@afiya/contracts/account/fields';
import {
  blockCash,
  listCashBlocks,
  unblockCash,
  type CashBlock,
} from '@afiya/contracts/backoffice/cash';
import { normalisePhone } from '@afiya/contracts/cart-checkout/phone';
import { desc, eq, or, sql, type SQL } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { contains, pageOf } from '../../../core/database/list-queries';
import { actorName } from '../../../core/http/access';
import { invalidField, notFound } from '../../../core/http/refusal';
import { mailboxOf } from '../orders/mailbox';
import type { Buyer } from '../payments-port';
import { cashBlocks } from './cash-tables';

const view = ({ at, ...rest }: typeof cashBlocks.$inferSelect): CashBlock => ({
  ...rest,
  at: at.toISOString(),
});

export async function isCashBlocked(db: Db, { email, phone }: Buyer): Promise<boolean> {
  const { contact } = cashBlocks;
  return (
    (await db.$count(
      cashBlocks,
      or(eq(contact, phone), eq(contact, mailboxOf(sql`${email}::text`))),
    )) > 0
  );
}

function readContact(typed: string): string | SQL<string> {
  if (emailField.safeParse(typed).success) return mailboxOf(sql`${typed}::text`);
  const phone = normalisePhone(typed);
  if (!phone) throw invalidField('contacts', 'Enter a phone number or an e-mail address');
  return phone;
}

export function serveCashBlocks({ routes, db, clock }: Core): void {
  routes.serve(listCashBlocks, async ({ query }) => {
    const { q } = query;
    const where = q
      ? or(
          contains(cashBlocks.contact, normalisePhone(q) ?? q),
          eq(cashBlocks.contact, mailboxOf(sql`${q}::text`)),
        )
      : undefined;
    const { rows, meta } = await pageOf(
      db.select().from(cashBlocks).where(where).orderBy(desc(cashBlocks.id)),
      await db.$count(cashBlocks, where),
      query,
    );
    return { data: rows.map(view), meta };
  });

  routes.serveInTransaction(
    blockCash,
    async ({ tx, body: { contacts, reason = '' }, identity, logAs }) => {
      const data: CashBlock[] = [];
      for (const contact of contacts.map(readContact)) {
        const entry = { reason, by: actorName(identity), at: clock.now() };
        const rows = await tx
          .insert(cashBlocks)
          .values({ contact, ...entry })
          .onConflictDoUpdate({ target: cashBlocks.contact, set: entry })
          .returning();
        data.push(...rows.map(view));
      }
      logAs(`Stopped offering cash to ${data.map(({ contact }) => contact).join(' and ')}`);
      return { data };
    },
  );

  routes.serve(unblockCash, async ({ params: { id }, logAs }) => {
    const [row] = await db.delete(cashBlocks).where(eq(cashBlocks.id, id)).returning();
    if (!row) throw notFound('That block has been lifted already');
    logAs(`Offered cash to ${row.contact} again`);
    return { data: view(row) };
  });
}
