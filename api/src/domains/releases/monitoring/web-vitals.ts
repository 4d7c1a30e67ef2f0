import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import {
  listReleaseVitals,
  VITALS,
  type ReleaseVitals,
  type Vital,
} from '@afiya/contracts/releases/monitoring';
import { INTERNAL_PATHS } from '@afiya/contracts/releases/registry';
import { and, desc, eq, gte, lt, sql, sum } from 'drizzle-orm';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { createMemoryCounter } from '../../../core/rate-limits/memory-counter';
import { findRemote } from '../release-store';
import { releases, releaseVitals } from '../release-tables';
import { bucketOf, percentile75 } from './histogram';
import type { ServingNow } from './serving-now';

const DAYS = 28;
const WRITE_EVERY_MS = 10_000;
const ROWS_AT_ONCE = 1000;

const measured = z.optional(z.number().check(z.gte(0)));

const reportVitals = defineEndpoint({
  method: 'POST',
  path: INTERNAL_PATHS.vitals,
  summary: 'For shells: how a page performed in a browser, and the releases that rendered it',
  access: 'public',
  body: z.object({
    releases: z.array(z.string()).check(z.maxLength(100)),
    lcp: measured,
    inp: measured,
    cls: measured,
  }),
  response: z.object({}),
});

type Row = typeof releaseVitals.$inferSelect;

const dayOf = (now: Date, daysAgo = 0): string =>
  new Date(now.getTime() - daysAgo * 86_400_000).toISOString().slice(0, 10);

async function addRows(db: Db, rows: Row[]): Promise<void> {
  const { release, day, vital, bucket, count } = releaseVitals;
  while (rows.length > 0) {
    await db
      .insert(releaseVitals)
      .values(rows.splice(0, ROWS_AT_ONCE))
      .onConflictDoUpdate({
        target: [release, day, vital, bucket],
        set: { count: sql`${count} + excluded.count` },
      });
  }
}

async function readVitals(db: Db, since: string, only?: string): Promise<ReleaseVitals[]> {
  const { vital, bucket } = releaseVitals;
  const count = sum(releaseVitals.count).mapWith(Number);
  const rows = await db
    .select({ remote: releases.remote, release: releases.id, vital, bucket, count })
    .from(releaseVitals)
    .innerJoin(releases, eq(releases.id, releaseVitals.release))
    .where(and(gte(releaseVitals.day, since), only ? eq(releases.remote, only) : undefined))
    .groupBy(releases.id, vital, bucket)
    .orderBy(releases.remote, desc(releases.publishedAt), releases.id, bucket);

  return [...new Map(rows.map((row) => [row.release, row.remote]))].map(([release, remote]) => {
    const own = rows.filter((row) => row.release === release);
    const of = (name: Vital) =>
      percentile75(
        name,
        own.filter((row) => row.vital === name),
      );
    return { remote, release, lcp: of('lcp'), inp: of('inp'), cls: of('cls') };
  });
}

export function serveWebVitals(core: Core, servingNow: ServingNow): void {
  const { routes, db, clock, jobs, log } = core;
  const fromAddress = createMemoryCounter(clock, { times: 300, minutes: 1 });
  // Tallied in memory, so that a page view costs no write.
  const pending = new Map<string, Row>();
  let timer: NodeJS.Timeout | undefined;
  let writing = Promise.resolve();

  function write(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    // In one order, so that two processes cannot deadlock.
    const rows = [...pending].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
    pending.clear();
    return (writing = writing
      .then(() => addRows(db, rows))
      .catch((err: unknown) => log.warn({ err }, 'Some web vitals were not stored')));
  }

  function tally(release: string, vital: Vital, value: number): void {
    const row = { release, day: dayOf(clock.now()), vital, bucket: bucketOf(vital, value) };
    const key = Object.values(row).join();
    pending.set(key, { ...row, count: (pending.get(key)?.count ?? 0) + 1 });
    timer ??= setTimeout(write, WRITE_EVERY_MS).unref();
  }

  routes.serve(reportVitals, async ({ body, request }) => {
    if (!fromAddress(request.ip)) return {};
    for (const { id } of await servingNow()) {
      for (const vital of body.releases.includes(id) ? VITALS : []) {
        const value = body[vital];
        if (value !== undefined) tally(id, vital, value);
      }
    }
    return {};
  });

  const firstDay = (): string => dayOf(clock.now(), DAYS - 1);
  routes.serve(listReleaseVitals, async ({ query: { remote } }) => {
    if (remote) await findRemote(db, remote);
    await write();
    return { data: await readVitals(db, firstDay(), remote) };
  });

  core.onStop(write);
  const forget = async () =>
    void (await db.delete(releaseVitals).where(lt(releaseVitals.day, firstDay())));
  jobs.sweep('forget-web-vitals', forget, '29 3 * * *');
}
