import type { TrackedEvent } from '@afiya/contracts/catalog/endpoints';
import { gte, lt, sql } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { productActivity as activity } from './activity-tables';

const WEIGHTS = { view: 1, cart: 5, purchase: 20 };
const WINDOW_DAYS = 30;
const SAVE_EVERY_MS = 60_000;
const BATCH = 1000;

type Counts = Record<TrackedEvent, number>;

/** Whoever keeps orders supplies this: the ids of products sold since then, most units first. */
export type SalesSource = (since: Date) => Promise<number[]>;

export interface Popularity {
  record(productId: number, event: TrackedEvent): void;
  scoreOf(productId: number): number;
  /** By real orders, since anybody can send an event. */
  bestSellers(): readonly number[];
  /** Stores what this process has counted, and reads what all of them have. */
  exchange(): Promise<void>;
}

const weigh = ({ view, cart, purchase }: Counts): number =>
  view * WEIGHTS.view + cart * WEIGHTS.cart + purchase * WEIGHTS.purchase;

/** Counts in memory and saves once a minute, so a page view costs no write. A crash loses that minute. */
export function createPopularity(
  { db, clock, log, onStart, onStop }: Core,
  sales: SalesSource,
): Popularity {
  const unsaved = new Map<number, Counts>();
  let scores = new Map<number, number>();
  let bestSellers: number[] = [];
  let timer: NodeJS.Timeout | undefined;

  const daysAgo = (days: number) =>
    new Date(clock.now().getTime() - days * 86_400_000).toISOString().slice(0, 10);

  async function save(): Promise<void> {
    const rows = [...unsaved]
      .map(([productId, counts]) => ({ productId, day: daysAgo(0), ...counts }))
      // In one order, so that two processes cannot deadlock.
      .sort((a, b) => a.productId - b.productId);
    unsaved.clear();
    const set = {
      view: sql`${activity.view} + excluded.view`,
      cart: sql`${activity.cart} + excluded.cart`,
      purchase: sql`${activity.purchase} + excluded.purchase`,
    };
    while (rows.length > 0) {
      await db
        .insert(activity)
        .values(rows.splice(0, BATCH))
        .onConflictDoUpdate({ target: [activity.productId, activity.day], set });
    }
  }

  async function exchange(): Promise<void> {
    await save();
    await db.delete(activity).where(lt(activity.day, daysAgo(WINDOW_DAYS)));
    const total = (event: TrackedEvent) => sql`sum(${activity[event]})`.mapWith(Number);
    const rows = await db
      .select({
        id: activity.productId,
        view: total('view'),
        cart: total('cart'),
        purchase: total('purchase'),
      })
      .from(activity)
      .where(gte(activity.day, daysAgo(WINDOW_DAYS)))
      .groupBy(activity.productId);
    scores = new Map(rows.map((row) => [row.id, weigh(row)]));
    for (const [id, counts] of unsaved) scores.set(id, (scores.get(id) ?? 0) + weigh(counts));
    bestSellers = await sales(new Date(daysAgo(WINDOW_DAYS)));
  }

  const warn = (err: unknown) => log.warn({ err }, 'Product activity was not saved');
  onStart(async () => {
    await exchange();
    timer = setInterval(() => exchange().catch(warn), SAVE_EVERY_MS).unref();
  });
  onStop(async () => {
    clearInterval(timer);
    await save().catch(warn);
  });

  return {
    exchange,
    bestSellers: () => bestSellers,
    scoreOf: (id) => scores.get(id) ?? 0,
    record(id, event) {
      const counts = unsaved.get(id) ?? { view: 0, cart: 0, purchase: 0 };
      unsaved.set(id, { ...counts, [event]: counts[event] + 1 });
      scores.set(id, (scores.get(id) ?? 0) + WEIGHTS[event]);
    },
  };
}
