import { rollBackRemote } from '@afiya/contracts/releases/endpoints';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import { apiBreaks } from '../checks/api-breaks';
import { missingAbilities } from '../checks/missing-abilities';
import { conflicts, refuseIfAny } from '../checks/release-problems';
import { actorOf, requireRemoteAccess, type Actor } from '../release-actor';
import { acceptProblems } from '../release-history';
import { findRelease, findRemote, lockRegistry, stateOf } from '../release-store';
import type { RemoteRow } from '../release-tables';
import { changeRemote, NO_CANARY } from './change-remote';

async function stepBack(
  core: Core,
  tx: Db,
  remote: RemoteRow,
  { actor, force, settings }: { actor: Actor; force: boolean; settings: ShopSettings },
): Promise<RemoteRow> {
  if (remote.canary) {
    const entry = { actor, action: 'withdrawn', release: remote.canary } as const;
    return changeRemote(core, tx, remote, NO_CANARY, entry);
  }

  const [live, ...promotions] = remote.promotions;
  const earlier = promotions[0]?.release;
  // Before a team's first release there was none. A remote that came with the shop always has one.
  if (!live || (!earlier && remote.lastBundled)) {
    const message = `${remote.name} has no earlier release to roll back to`;
    throw new Refusal(409, 'no_earlier_release', message);
  }
  if (earlier) {
    const release = await findRelease(tx, { remote: remote.name, release: earlier });
    // Not even by force: shoppers would be shown totals that cannot be ordered.
    refuseIfAny(
      await missingAbilities(tx, settings, release),
      `${remote.name} cannot return to ${earlier}`,
    );
    const what = `${remote.name} cannot return to ${earlier} beside what is live now, except by force`;
    const problems = apiBreaks(release.description, core.routes.all);
    if (force)
      await acceptProblems(tx, core.clock.now(), actor, {
        remote: remote.name,
        release: earlier,
        problems,
      });
    else refuseIfAny([...problems, ...(await conflicts(tx, release))], what);
  }
  const detail = earlier ? `to ${earlier}` : 'no release is live';
  const entry = { actor, action: 'rolled back', release: live.release, detail } as const;
  return changeRemote(core, tx, remote, { promotions }, entry);
}

/** A rollback asks no shell and runs no code, so it works when little else does. */
export function serveRollback(core: Core, settings: ShopSettings): void {
  core.routes.serve(rollBackRemote, ({ params, body: { force }, identity, logAs }) => {
    const actor = actorOf(identity);
    requireRemoteAccess(actor, params.remote);
    logAs(`Rolled back ${params.remote}`);
    return core.db.transaction(async (tx) => {
      await lockRegistry(tx);
      const remote = await findRemote(tx, params.remote);
      return stateOf(tx, await stepBack(core, tx, remote, { actor, force, settings }));
    });
  });
}
