import { pgTable } from 'drizzle-orm/pg-core';
import { instant } from '../../core/database/columns';

/** Has a row once the demo has been loaded, so that it does not come back after its removal. */
export const demoState = pgTable('demo_state', { loadedAt: instant().primaryKey() });
