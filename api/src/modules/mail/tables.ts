import { boolean, index, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../database/columns';
import type { AttachmentRef } from './message';

export const outbox = pgTable(
  'outbox',
  {
    id: identity(),
    recipient: text().notNull(),
    replyTo: text(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text().notNull(),
    attachments: jsonb().$type<AttachmentRef[]>().notNull(),
    /** False while there is no mail server to hand it to. */
    queued: boolean().notNull(),
    createdAt: instant().notNull(),
    expiresAt: instant().notNull(),
    sentAt: instant(),
  },
  (table) => [index('outbox_recipient').on(table.recipient)],
);
