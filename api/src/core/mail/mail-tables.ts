import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant, language } from '../database/columns';
import type { AttachmentRef } from './mail-message';

export const outbox = pgTable(
  'outbox',
  {
    id: identity(),
    recipient: text().notNull(),
    replyTo: text(),
    /** Only marketing has one. */
    unsubscribeUrl: text(),
    language: language(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text().notNull(),
    attachments: jsonb().$type<AttachmentRef[]>().notNull(),
    /** False while there is no mail server to hand it to. */
    queued: boolean().notNull(),
    /** Failed tries, why the last one failed, and whether the staff have asked for another. */
    tries: integer().notNull().default(0),
    failure: text(),
    retrying: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    sentAt: instant(),
  },
  (table) => [index('outbox_recipient').on(table.recipient)],
);
