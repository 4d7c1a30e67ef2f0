import { and, desc, eq, gte, isNotNull, isNull, not, or } from 'drizzle-orm';
import { discardMail, listUnsentMail, retryMail } from '@afiya/contracts/backoffice/mail';
import type { Core } from '../core';
import type { Db } from '../database/database';
import { pageOf } from '../database/list-queries';
import { notFound, Refusal } from '../http/refusal';
import type { Enqueue } from '../jobs/jobs';
import { outbox } from './mail-tables';

const hasFailed = and(isNull(outbox.sentAt), isNotNull(outbox.failure));
const GONE = 'This message has been sent, or has lapsed';

export function countFailedMail(db: Db): Promise<number> {
  return db.$count(outbox, hasFailed);
}

/** In a merchant's words. The server's own often quote the address, so only its codes are used. */
export function whyNotSent(code: string | undefined, responseCode: number | undefined): string {
  if (code === 'EAUTH') return "The mail server refused the shop's user name or password";
  if (!responseCode) return 'The mail server could not be reached';
  if (responseCode < 500) return `The mail server asked the shop to try later (${responseCode})`;
  return `The mail server refused ${code === 'EENVELOPE' ? 'the address' : 'the message'} (${responseCode})`;
}

/** Staff see whom a message is for and why it is stuck, never its text: that may sign someone in. */
export function serveUnsentMail(
  { routes, db, config, clock }: Core,
  send: Enqueue<{ id: number }>,
): void {
  const isStuck = () =>
    and(
      gte(outbox.expiresAt, clock.now()),
      or(hasFailed, and(isNull(outbox.sentAt), not(outbox.queued))),
    );
  const { id, recipient, subject, failure, tries, retrying, createdAt } = outbox;

  routes.serve(listUnsentMail, async ({ query }) => {
    const { rows, meta } = await pageOf(
      db
        .select({ id, to: recipient, subject, failure, tries, retrying, createdAt })
        .from(outbox)
        .where(isStuck())
        .orderBy(desc(id)),
      await db.$count(outbox, isStuck()),
      query,
    );
    return {
      data: rows.map(({ createdAt: at, ...row }) => ({ ...row, created_at: at.toISOString() })),
      meta,
      has_mail_server: config.smtpUrl !== undefined,
    };
  });

  routes.serve(retryMail, ({ params, logAs }) =>
    db.transaction(async (tx) => {
      if (!config.smtpUrl)
        throw new Refusal(409, 'no_mail_server', 'The shop has no mail server to send it through');
      const [row] = await tx
        .update(outbox)
        .set({ queued: true, retrying: true })
        .where(and(eq(id, params.id), isStuck()))
        .returning({ id, subject });
      if (!row) throw notFound(GONE);
      await send(tx, { id: row.id });
      logAs(`Tried the e-mail "${row.subject}" again`);
      return {};
    }),
  );

  routes.serve(discardMail, async ({ params, logAs }) => {
    const [row] = await db
      .delete(outbox)
      .where(and(eq(id, params.id), isStuck()))
      .returning({ subject });
    if (!row) throw notFound(GONE);
    logAs(`Discarded the e-mail "${row.subject}"`);
    return {};
  });
}
