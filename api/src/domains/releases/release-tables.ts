import type { PublishedDescription } from '@afiya/contracts/releases/description';
import type { Vital } from '@afiya/contracts/releases/monitoring';
import {
  bigint,
  boolean,
  date,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { identity, instant } from '../../core/database/columns';

const count = () => bigint({ mode: 'number' }).notNull().default(0);

export const releases = pgTable('releases', {
  /** From the hash of its files. */
  id: text().primaryKey(),
  remote: text().notNull(),
  description: json().$type<PublishedDescription>().notNull(),
  /** False until every file is stored. Until then nothing lists, serves or promotes it. */
  isWhole: boolean().notNull(),
  publishedAt: instant().notNull(),
  publishedBy: text().notNull(),
  /** When it was published, or last began or ceased to serve: tabs may be open on it since. */
  usedAt: instant().notNull(),
  views: count(),
  serverErrors: count(),
  browserErrors: count(),
});

export interface Promotion {
  release: string;
  /** Promoted by the installation as it started, and not by a team. */
  isBundled: boolean;
}

export interface Counts {
  views: number;
  serverErrors: number;
}

export const remotes = pgTable('remotes', {
  name: text().primaryKey(),
  /** The live release, then the ones that rollbacks return to. */
  promotions: json().$type<Promotion[]>().notNull(),
  canary: text(),
  canaryPercent: integer().notNull().default(0),
  /** Both releases' counts when the canary began, so that it is judged on its own time alone. */
  canaryBaseline: json().$type<{ live: Counts; canary: Counts }>(),
  /** The last bundled release that a start promoted. A restart does not undo its rollback. */
  lastBundled: text(),
});

export const releaseHistory = pgTable(
  'release_history',
  {
    id: identity(),
    at: instant().notNull(),
    actor: text().notNull(),
    action: text().notNull(),
    remote: text().notNull(),
    release: text().notNull(),
    detail: text().notNull(),
  },
  (table) => [index().on(table.remote, table.id)],
);

export const deployTokens = pgTable('deploy_tokens', {
  name: text().primaryKey(),
  tokenHash: text().notNull().unique(),
  remote: text(),
  createdAt: instant().notNull(),
});

const ofRelease = () =>
  text()
    .notNull()
    .references(() => releases.id, { onDelete: 'cascade' });

/** Errors in browsers, one row for each group. */
export const releaseErrors = pgTable(
  'release_errors',
  {
    release: ofRelease(),
    fingerprint: text().notNull(),
    message: text().notNull(),
    stack: text().notNull(),
    route: text().notNull(),
    count: count(),
    firstSeenAt: instant().notNull(),
    lastSeenAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.release, table.fingerprint] })],
);

/** A histogram for each release, day and vital. No single visit is kept. */
export const releaseVitals = pgTable(
  'release_vitals',
  {
    release: ofRelease(),
    day: date().notNull(),
    vital: text().$type<Vital>().notNull(),
    bucket: integer().notNull(),
    count: count(),
  },
  (table) => [primaryKey({ columns: [table.release, table.day, table.vital, table.bucket] })],
);

export type ReleaseRow = typeof releases.$inferSelect;
export type RemoteRow = typeof remotes.$inferSelect;
