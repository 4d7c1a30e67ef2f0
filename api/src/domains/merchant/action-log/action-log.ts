import { listStaffActions } from '@afiya/contracts/backoffice/staff';
import { desc, eq } from 'drizzle-orm';
import type { Core } from '../../../core/core';
import { contains, everyWord, pageOf } from '../../../core/database/list-queries';
import { actorName } from '../../../core/http/access';
import { staffActions } from './action-log-tables';

const MAX_DESCRIPTION = 1000;

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > MAX_DESCRIPTION ? `${letters.slice(0, MAX_DESCRIPTION).join('')}…` : text;
}

/** Keeps what the router reports of every operator write. */
export function serveActionLog({ routes, db, clock, log }: Core): void {
  const quietly = (write: Promise<unknown>): Promise<void> =>
    write.then(
      () => undefined,
      (err: unknown) => log.error({ err }, 'An entry of the action log could not be closed'),
    );

  routes.logActionsWith(async ({ identity, call, description }) => {
    const actor = actorName(identity);
    const [row] = await db
      .insert(staffActions)
      .values({ at: clock.now(), actor, call, description: shortened(description) })
      .returning({ id: staffActions.id });
    const thisOne = eq(staffActions.id, row?.id ?? 0);
    return {
      finish: (sentence) =>
        quietly(
          db
            .update(staffActions)
            .set({ description: shortened(sentence), finished: true })
            .where(thisOne),
        ),
      withdraw: () => quietly(db.delete(staffActions).where(thisOne)),
    };
  });

  routes.serve(listStaffActions, async ({ query }) => {
    const where = everyWord(query.q, (word) => [
      contains(staffActions.description, word),
      contains(staffActions.actor, word),
    ]);
    const { rows, meta } = await pageOf(
      db.select().from(staffActions).where(where).orderBy(desc(staffActions.id)),
      await db.$count(staffActions, where),
      query,
    );
    return { data: rows.map((row) => ({ ...row, at: row.at.toISOString() })), meta };
  });
}
