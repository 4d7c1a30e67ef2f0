import { listEmptySearches } from '@afiya/contracts/backoffice/misses';
import {
  createSynonyms,
  deleteSynonyms,
  listSynonyms,
  updateSynonyms,
  type SynonymGroup,
} from '@afiya/contracts/backoffice/synonyms';
import { desc, eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import { refreshIndex } from '../catalog-changes';
import { synonymGroups } from '../catalog-tables';
import type { Misses } from '../misses/misses';
import type { ProductIndex } from '../product-index/product-index';
import { phraseOf } from './lexicon';
import { wordsOf } from './tokenize';

const MAX_GROUPS = 1000;
/** Anything longer is a sentence, and may be about somebody's health. */
const MAX_WORDS_KEPT = 5;

/** Counts a search that found nothing, and says whether this was one. */
export function noteIfEmpty(
  productIndex: ProductIndex,
  misses: Misses,
  text: string,
  address: string,
): boolean {
  const words = text.trim().toLowerCase().split(/\s+/);
  if (wordsOf(text).length === 0 || findsAnything(productIndex, text)) return false;
  if (words.length <= MAX_WORDS_KEPT) misses.record('search', words.join(' '), address);
  return true;
}

const findsAnything = (productIndex: ProductIndex, text: string): boolean =>
  productIndex.search(text, { closest: true }).ids.length > 0;

function distinctWords(given: string[]): string[] {
  const ignored = given.find((word) => phraseOf(word).length === 0);
  if (ignored) throw invalidField('words', `Search ignores “${ignored}”, so leave it out`);
  const words = [...new Map(given.map((word) => [phraseOf(word).join(' '), word])).values()];
  if (words.length < 2)
    throw invalidField('words', 'Give at least two different words, with commas between them');
  return words;
}

/** The merchant's side of search. */
export function serveSearchSettings(
  { routes, db, changes }: Core,
  productIndex: ProductIndex,
  misses: Misses,
): void {
  const gone = () => notFound('These synonyms have been deleted');

  routes.serve(listEmptySearches, async () => ({
    data: await misses.commonest('search', (text) => !findsAnything(productIndex, text)),
  }));

  routes.serve(listSynonyms, async () => ({
    data: await db.select().from(synonymGroups).orderBy(desc(synonymGroups.id)),
  }));

  routes.serveInTransaction(createSynonyms, async ({ tx, body, logAs }) => {
    const words = distinctWords(body.words);
    if ((await tx.$count(synonymGroups)) >= MAX_GROUPS)
      throw invalidField('words', `A shop has at most ${MAX_GROUPS} groups of synonyms`);
    const [data] = await tx.insert(synonymGroups).values({ words }).returning();
    await refreshIndex(tx, changes, []);
    logAs(`Added the synonyms ${words.join(', ')}`);
    return { data: data as SynonymGroup };
  });

  routes.serveInTransaction(updateSynonyms, async ({ tx, params: { id }, body, logAs }) => {
    const words = distinctWords(body.words);
    const [before] = await tx
      .select()
      .from(synonymGroups)
      .where(eq(synonymGroups.id, id))
      .for('update');
    if (!before) throw gone();
    const was = before.words.join(', ');
    if (body.replaces && body.replaces.join(', ') !== was)
      throw new Refusal(
        409,
        'changed_meanwhile',
        `Somebody else has changed these to “${was}”. Save again to replace that`,
      );
    await tx.update(synonymGroups).set({ words }).where(eq(synonymGroups.id, id));
    await refreshIndex(tx, changes, []);
    logAs(`Changed the synonyms ${was} to ${words.join(', ')}`);
    return { data: { id, words } };
  });

  routes.serveInTransaction(deleteSynonyms, async ({ tx, params: { id }, logAs }) => {
    const [before] = await tx.delete(synonymGroups).where(eq(synonymGroups.id, id)).returning();
    if (!before) throw gone();
    await refreshIndex(tx, changes, []);
    logAs(`Deleted the synonyms ${before.words.join(', ')}`);
    return {};
  });
}
