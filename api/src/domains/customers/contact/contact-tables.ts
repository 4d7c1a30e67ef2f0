import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { identity, instant } from '../../../core/database/columns';
import { customers } from '../accounts/account-tables';

export const contactRequests = pgTable('contact_requests', {
  id: identity(),
  customerId: integer().references(() => customers.id, { onDelete: 'cascade' }),
  name: text().notNull(),
  email: text().notNull(),
  phoneNumber: text().notNull(),
  subject: text().notNull(),
  orderReference: text().notNull(),
  message: text().notNull(),
  handled: boolean().notNull().default(false),
  createdAt: instant().notNull(),
});
