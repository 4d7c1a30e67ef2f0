import type { Miss } from '@afiya/contracts/backoffice/misses';
import { and, desc, eq, inArray, lt, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { createMemoryCounter } from '../../../core/rate-limits/memory-counter';
import { misses } from './miss-tables';
import { mayBePersonal } from './personal-text';

const SAVE_EVERY_MS = 60_000;
const KEPT_FOR_MS = 30 * 86_400_000;
/** Of each kind, in the database and in memory alike. */
const MOST_KEPT = 1000;
const MOST_LISTED = 50;

type Kind = (typeof misses.$inferSelect)['kind'];

/** What shoppers looked for and did not find. */
export interface Misses {
  /** The caller's address only limits how much it can count for, and is not kept. */
  record(kind: Kind, text: string, address: string): void;
  commonest(
    kind: Kind,
    isStillMissed: (text: string) => boolean | Promise<boolean>,
  ): Promise<Miss[]>;
}

/** Counts in memory and saves once a minute, so that a crawl of dead links costs no writes. */
export function createMisses({ db, clock, log, onStart, onStop }: Core): Misses {
  const unsaved: Record<Kind, Map<string, number>> = { search: new Map(), page: new Map() };
  const ofAddress = createMemoryCounter(clock, { times: 300, minutes: 60 });
  const ofText = createMemoryCounter(clock, { times: 10, minutes: 60 });
  let timer: NodeJS.Timeout | undefined;

  const ranked = (kind: Kind) =>
    db
      .select()
      .from(misses)
      .where(eq(misses.kind, kind))
      .orderBy(desc(misses.count), desc(misses.lastAt), misses.text);

  async function save(kind: Kind): Promise<void> {
    const lastAt = clock.now();
    const isOld = lt(misses.lastAt, new Date(lastAt.getTime() - KEPT_FOR_MS));
    // In one order, so that two processes cannot deadlock.
    const rows = [...unsaved[kind]].sort().map(([text, count]) => ({ kind, text, count, lastAt }));
    unsaved[kind].clear();
    await db.delete(misses).where(isOld);
    if (rows.length === 0) return;

    await db
      .insert(misses)
      .values(rows)
      .onConflictDoUpdate({
        target: [misses.kind, misses.text],
        set: { count: sql`${misses.count} + excluded.count`, lastAt },
      });
    const rarest = (await ranked(kind).offset(MOST_KEPT)).map(({ text }) => text);
    if (rarest.length > 0)
      await db.delete(misses).where(and(eq(misses.kind, kind), inArray(misses.text, rarest)));
  }

  const saveAll = () =>
    save('search')
      .then(() => save('page'))
      .catch((err: unknown) => log.warn({ err }, 'Missed searches and pages were not saved'));
  onStart(() => void (timer = setInterval(saveAll, SAVE_EVERY_MS).unref()));
  onStop(async () => {
    clearInterval(timer);
    if (unsaved.search.size + unsaved.page.size > 0) await saveAll();
  });

  return {
    record(kind, text, address) {
      const counts = unsaved[kind];
      if (mayBePersonal(text) || (counts.size >= MOST_KEPT && !counts.has(text))) return;
      if (ofText(address, `${kind} ${text}`) && ofAddress(address, kind))
        counts.set(text, (counts.get(text) ?? 0) + 1);
    },
    async commonest(kind, isStillMissed) {
      await save(kind);
      const found: Miss[] = [];
      for (const { text, count, lastAt } of await ranked(kind).limit(MOST_LISTED * 4)) {
        if (found.length < MOST_LISTED && (await isStillMissed(text)))
          found.push({ text, count, last_at: lastAt.toISOString() });
      }
      return found;
    },
  };
}
