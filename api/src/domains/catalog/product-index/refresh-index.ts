import { setImmediate as yieldToRequests } from 'node:timers/promises';
import type { Core } from '../../../core/core';
import { IDS_PER_ANNOUNCEMENT as BATCH, onCatalogChanged } from '../catalog-changes';
import {
  brands,
  categories,
  goals,
  products,
  synonymGroups,
  tagTranslations,
} from '../catalog-tables';
import type { ProductIndex } from './product-index';
import type { RatingsSource } from './ratings-source';
import { readEntries } from './read-entries';

const CHECK_EVERY_MS = 10_000;
/** A change made behind the API's back, in SQL, shows within this time. */
const MAX_AGE_MS = 3_600_000;

/** Fills the index at start-up, and reads again whatever any process announces as changed. */
export function keepIndexFresh(
  core: Core,
  productIndex: ProductIndex,
  ratings: () => RatingsSource | undefined,
): void {
  const { db, log, revision } = core;
  const stale = new Set<number>();
  let arabicTags = new Map<string, string>();
  let everythingDueAt = 0;
  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;

  // Read again after every order, so they are prepared.
  const collections = {
    brands: db.select().from(brands).orderBy(brands.id).prepare('brands'),
    categories: db.select().from(categories).orderBy(categories.id).prepare('categories'),
    goals: db.select().from(goals).orderBy(goals.id).prepare('goals'),
    synonyms: db.select().from(synonymGroups).orderBy(synonymGroups.id).prepare('synonyms'),
  };

  async function readStale(): Promise<void> {
    if (Date.now() >= everythingDueAt) {
      everythingDueAt = Date.now() + MAX_AGE_MS;
      // Read only here, since a change to a tag is announced as a change to everything.
      const tags = await db.select().from(tagTranslations);
      arabicTags = new Map(tags.map(({ slug, nameAr }) => [slug, nameAr]));
      for (const { id } of await db.select({ id: products.id }).from(products)) stale.add(id);
      for (const { product } of productIndex.featured()) stale.add(product.id);
    }
    const ids = [...stale];
    stale.clear();
    productIndex.setCollections({
      brands: await collections.brands.execute(),
      categories: await collections.categories.execute(),
      goals: await collections.goals.execute(),
      synonyms: (await collections.synonyms.execute()).map(({ words }) => words),
      arabicTags,
    });
    for (let start = 0; start < ids.length; start += BATCH) {
      const batch = ids.slice(start, start + BATCH);
      productIndex.replace(batch, await readEntries(db, batch, arabicTags, ratings()));
      await yieldToRequests();
    }
  }

  // One read at a time, so that an older answer never lands on top of a newer one.
  function refresh(): Promise<void> {
    const read = queue.then(readStale);
    queue = read.catch(() => void (everythingDueAt = 0));
    return read;
  }

  onCatalogChanged(core.changes, (ids) => {
    if (ids) for (const id of ids) stale.add(id);
    else everythingDueAt = 0;
    // Rearranging costs as much as the shop is large, so an import does not do it for each batch.
    return refresh()
      .then(() => void (ids?.length !== BATCH && productIndex.rearrange()))
      .finally(revision.advance);
  });

  core.onStart(async () => {
    await refresh();
    productIndex.rearrange();
    timer = setInterval(() => {
      if (Date.now() < everythingDueAt) return productIndex.rearrange();
      refresh().then(productIndex.rearrange, (err: unknown) =>
        log.error({ err }, 'The catalogue could not be read'),
      );
    }, CHECK_EVERY_MS).unref();
  });

  core.onStop(async () => {
    clearInterval(timer);
    await queue;
  });
}
