import { sql } from 'drizzle-orm';
import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import type { EventType } from '@afiya/contracts/integrations/webhook-events';
import type { DELIVERY_STATES } from '@afiya/contracts/integrations/webhooks';
import { identity, instant } from '../../../core/database/columns';

export const webhooks = pgTable('webhooks', {
  id: identity(),
  url: text().notNull(),
  events: text().array().$type<EventType[]>().notNull(),
  /** Kept as it is, since every delivery is signed with it. */
  secret: text().notNull(),
  /** The operator token named its address. */
  mayBePrivate: boolean().notNull(),
  paused: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});

/** Both the outbox and the log. */
export const deliveries = pgTable(
  'webhook_deliveries',
  {
    id: identity(),
    webhookId: integer()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    messageId: text().notNull(),
    type: text().notNull(),
    /** The type's first word. Each has a queue of its own, so that no order waits for an import. */
    topic: text().notNull(),
    /** The exact text to send. */
    body: text().notNull(),
    state: text().$type<(typeof DELIVERY_STATES)[number]>().notNull().default('pending'),
    /** While it is pending: when to try it. A process that is trying it has put this off. */
    dueAt: instant().notNull(),
    tries: integer().notNull().default(0),
    /** Failed tries since it was made or last resent, which decide the next delay. */
    failures: integer().notNull().default(0),
    lastTriedAt: instant(),
    responseStatus: integer(),
    failure: text(),
    createdAt: instant().notNull(),
  },
  (table) => [
    index('webhook_deliveries_log').on(table.webhookId, table.id),
    index('webhook_deliveries_age').on(table.createdAt),
    index('webhook_deliveries_due')
      .on(table.webhookId, table.topic, table.dueAt, table.id)
      .where(sql`${table.state} = 'pending'`),
  ],
);

export type WebhookRow = typeof webhooks.$inferSelect;
export type DeliveryRow = typeof deliveries.$inferSelect;
