import { integer, text, timestamp } from 'drizzle-orm/pg-core';
import type { Locale } from '@afiya/contracts/i18n/locale';

/* eslint-disable @typescript-eslint/explicit-module-boundary-types -- Drizzle infers row types from these. */
export const identity = () => integer().primaryKey().generatedByDefaultAsIdentity();
export const instant = () => timestamp({ withTimezone: true });
export const language = () => text().$type<Locale>().notNull().default('en');
