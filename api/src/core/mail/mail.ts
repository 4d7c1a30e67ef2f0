import { and, eq, isNotNull, isNull, lt, sql } from 'drizzle-orm';
import type { Core } from '../core';
import type { Db } from '../database/database';
import { DAY, later } from '../dubai-time';
import { shopIn } from '../language/shop-in-language';
import { sha256 } from '../secrets';
import type { ShopSettings } from '../shop-settings';
import type { Attachment, AttachmentRef, Message } from './mail-message';
import { outbox } from './mail-tables';
import { renderMessage } from './mail-template';
import { serveOutbox } from './outbox-routes';
import { connectToSmtp, isRefusedForGood, type SmtpError } from './smtp';
import { serveUnsentMail, whyNotSent } from './unsent-mail';

export interface Mail {
  /** Writes to the outbox. The message goes out after, and only if, the transaction commits. */
  send(tx: Db, message: Message): Promise<void>;
  /** Registers a maker of files. The result names one of them for `Message.attachments`. */
  defineAttachment(
    source: string,
    make: (id: string) => Promise<Attachment>,
  ): (id: string) => AttachmentRef;
  /** Sends what still waits for one address to another. */
  readdress(tx: Db, from: string, to: string): Promise<void>;
  /** Calls off the marketing that still waits for an address. */
  dropMarketing(tx: Db, address: string): Promise<void>;
  /** Deletes whatever the outbox holds for an address. */
  forget(tx: Db, address: string): Promise<void>;
}

/** Prepared, so that the address is not folded onto a line of its own, which some mailboxes miss. */
const unsubscribeHeaders = (url: string) => ({
  'List-Unsubscribe': { prepared: true, value: `<${url}>` },
  'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
});

export function createMail(core: Core, { settings }: { settings: ShopSettings }): Mail {
  const { db, config, clock, jobs } = core;
  const domain = new URL(config.publicUrl).hostname;
  const transport = config.smtpUrl
    ? connectToSmtp(config.smtpUrl, [domain, config.mailFrom?.split('@')[1]])
    : null;
  const makers = new Map<string, (id: string) => Promise<Attachment>>();

  function attachment({ source, id }: AttachmentRef): Promise<Attachment> {
    const make = makers.get(source);
    if (!make) throw new Error(`Nothing makes attachments of the kind ${source}`);
    return make(id);
  }

  const enqueue = jobs.define<{ id: number }>('send-mail', async ({ id }) => {
    const thisOne = eq(outbox.id, id);
    const [row] = await db.select().from(outbox).where(thisOne);
    if (!row || row.sentAt || row.expiresAt < clock.now()) return;
    if (!transport) return void (await db.update(outbox).set({ queued: false }).where(thisOne));
    const shop = shopIn(row.language, await settings.read(db));
    const attachments = await Promise.all(row.attachments.map(attachment));
    try {
      await transport.sendMail({
        from: {
          name: shop.shop_name,
          address: config.mailFrom ?? (shop.shop_email || `no-reply@${domain}`),
        },
        to: { name: '', address: row.recipient },
        replyTo: row.replyTo ? { name: '', address: row.replyTo } : undefined,
        subject: row.subject,
        text: row.text,
        html: row.html,
        attachments,
        headers: row.unsubscribeUrl ? unsubscribeHeaders(row.unsubscribeUrl) : undefined,
        // The same on every try, so that a mailbox can drop a message that arrives twice.
        messageId: `<${sha256(`${id} ${row.createdAt.toISOString()}`).slice(0, 32)}@${domain}>`,
      });
    } catch (error) {
      // The server's own words often quote the address, so only its codes reach the log.
      const { code, responseCode } = error as SmtpError;
      const failure = whyNotSent(code, responseCode);
      await db
        .update(outbox)
        .set({ failure, retrying: false, tries: sql`${outbox.tries} + 1` })
        .where(thisOne);
      // Asking again harms the shop's standing with mail servers. Staff see it, and still can.
      if (isRefusedForGood({ code, responseCode }))
        return core.log.warn({ id, code, responseCode }, 'The mail server refused a message');
      // eslint-disable-next-line preserve-caught-error
      throw new Error(`The mail server did not take message ${id}: ${code} ${responseCode ?? ''}`);
    }
    // Messages hold sign-in links, so only the sandbox keeps them.
    if (config.sandbox) await db.update(outbox).set({ sentAt: clock.now() }).where(thisOne);
    else await db.delete(outbox).where(thisOne);
  });

  jobs.sweep('tend-outbox', async () => {
    const lapsed = later(clock.now(), config.sandbox ? -30 * DAY : 0);
    await db.delete(outbox).where(lt(outbox.expiresAt, lapsed));
    if (!transport) return;
    await db.transaction(async (tx) => {
      const waiting = eq(outbox.queued, false);
      const rows = await tx
        .update(outbox)
        .set({ queued: true })
        .where(waiting)
        .returning({ id: outbox.id });
      for (const row of rows) await enqueue(tx, row);
    });
  });

  serveOutbox(core);
  serveUnsentMail(core, enqueue);
  core.onStart(({ note }) => {
    if (!transport && !config.sandbox) note('E-mail waits in the outbox until SMTP_URL is set.');
  });

  return {
    async send(tx, message) {
      const now = clock.now();
      const [row] = await tx
        .insert(outbox)
        .values({
          recipient: message.to.toLowerCase(),
          replyTo: message.replyTo,
          unsubscribeUrl: message.unsubscribe?.oneClick,
          language: message.locale,
          subject: message.subject.replace(/\s+/g, ' '),
          ...renderMessage(message, await settings.read(tx), config.publicUrl),
          attachments: message.attachments ?? [],
          queued: transport !== null,
          createdAt: now,
          expiresAt: message.expiresAt ?? later(now, 30 * DAY),
        })
        .returning({ id: outbox.id });
      if (row && transport) await enqueue(tx, row, { canWait: message.isBulk });
    },
    defineAttachment(source, make) {
      makers.set(source, make);
      return (id) => ({ source, id });
    },
    async readdress(tx, from, to) {
      // The sandbox's outbox is where its mail is delivered, so nothing there still waits.
      if (config.sandbox && !transport) return;
      await tx
        .update(outbox)
        .set({ recipient: to.toLowerCase() })
        .where(eq(outbox.recipient, from.toLowerCase()));
    },
    async dropMarketing(tx, address) {
      if (config.sandbox && !transport) return;
      const isWaiting = and(isNotNull(outbox.unsubscribeUrl), isNull(outbox.sentAt));
      await tx.delete(outbox).where(and(eq(outbox.recipient, address.toLowerCase()), isWaiting));
    },
    async forget(tx, address) {
      await tx.delete(outbox).where(eq(outbox.recipient, address.toLowerCase()));
    },
  };
}
