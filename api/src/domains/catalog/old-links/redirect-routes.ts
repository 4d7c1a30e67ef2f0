import { listMissingPages } from '@afiya/contracts/backoffice/misses';
import {
  deleteRedirect,
  listRedirects,
  saveRedirect,
  type ListedRedirect,
} from '@afiya/contracts/backoffice/redirects';
import { desc, eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { invalidField, notFound, Refusal } from '../../../core/http/refusal';
import type { Misses } from '../misses/misses';
import { parseAddress } from './address';
import { checkRedirect, readRedirect } from './check-redirect';
import { isServed, locationFor, stateOf, type LinkContext } from './follow-link';
import { lockRedirects, MAX_REDIRECTS, REDIRECTS_CHANGED, writeRedirects } from './redirect-store';
import { redirects } from './redirect-tables';

/** The merchant's own redirects. */
export function serveRedirects(
  { routes, db, config, changes }: Core,
  contextNow: () => LinkContext,
  misses: Misses,
): void {
  routes.serve(listRedirects, async ({ query }) => {
    const where = everyWord(query.q, (word) => [
      contains(redirects.source, word),
      contains(redirects.target, word),
    ]);
    const found = db.select().from(redirects).where(where).orderBy(desc(redirects.id));
    const { rows, meta } = await pageOf(found, await db.$count(redirects, where), query);
    const data: ListedRedirect[] = [];
    for (const { id, source, target } of rows)
      data.push({ id, from: source, to: target, state: await stateOf(contextNow(), source) });
    return { data, meta };
  });

  routes.serve(listMissingPages, async () => ({
    data: await misses.commonest('page', async (address) => {
      const context = contextNow();
      return (
        !(await isServed(context.pages, parseAddress(address))) &&
        !(await locationFor(context, address))
      );
    }),
  }));

  routes.serve(saveRedirect, async ({ body: { from, to, replaces }, logAs }) => {
    const redirect = readRedirect(from, to, config.publicUrl);
    const { source, target } = redirect;
    const isSource = eq(redirects.source, source);
    // Outside the transaction, since it reads through other connections. A loop that two people
    // close at the same instant answers 404, and is listed as broken.
    await checkRedirect(contextNow(), redirect);

    const id = await db.transaction(async (tx) => {
      await lockRedirects(tx);
      const [before] = await tx.select().from(redirects).where(isSource);
      if (before && replaces !== undefined && ![replaces, target].includes(before.target)) {
        const message = `${source} already leads to ${before.target}. ${replaces ? 'Save again to replace that' : 'Edit that redirect instead'}`;
        throw new Refusal(409, 'changed_meanwhile', message, {
          [replaces ? 'to' : 'from']: [message],
        });
      }
      if (!before && (await tx.$count(redirects)) >= MAX_REDIRECTS)
        throw invalidField('from', `A shop has at most ${MAX_REDIRECTS} redirects`);
      await writeRedirects(tx, [redirect]);
      await changes.announce(tx, REDIRECTS_CHANGED);
      const [saved] = await tx.select().from(redirects).where(isSource);
      return (saved as { id: number }).id;
    });
    logAs(`Redirected ${source} to ${target}`);
    return { data: { id, from: source, to: target } };
  });

  routes.serveInTransaction(deleteRedirect, async ({ tx, params: { id }, logAs }) => {
    const [gone] = await tx.delete(redirects).where(eq(redirects.id, id)).returning();
    if (!gone) throw notFound('This redirect has been deleted');
    await changes.announce(tx, REDIRECTS_CHANGED);
    logAs(`Deleted the redirect from ${gone.source} to ${gone.target}`);
    return {};
  });
}
