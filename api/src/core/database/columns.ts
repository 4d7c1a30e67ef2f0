import { integer, timestamp } from 'drizzle-orm/pg-core';

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Drizzle infers row types from these. */
export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity();
export const instant = () => timestamp({ withTimezone: true });
