import { checkRelease, promoteRelease } from '@afiya/contracts/releases/endpoints';
import type { Core } from '../../../core/core';
import type { Db } from '../../../core/database/database';
import { Refusal } from '../../../core/http/refusal';
import type { ShopSettings } from '../../../core/shop-settings';
import { missingAbilities } from '../checks/missing-abilities';
import { conflicts, noticesFor, ownProblems, refuseIfAny } from '../checks/release-problems';
import { actorOf, requireRemoteAccess } from '../release-actor';
import { recordHistory } from '../release-history';
import { findRelease, findRemote, liveOf, lockRegistry, stateOf } from '../release-store';
import type { Counts, ReleaseRow, RemoteRow } from '../release-tables';
import { changeRemote, NO_CANARY, withPromotion } from './change-remote';

const countsOf = ({ views, serverErrors }: ReleaseRow): Counts => ({ views, serverErrors });

async function asCanary(
  tx: Db,
  remote: RemoteRow,
  release: ReleaseRow,
  canaryPercent: number,
): Promise<Partial<RemoteRow>> {
  const liveId = liveOf(remote);
  if (!liveId || liveId === release.id) {
    const reason = liveId
      ? 'it is live already'
      : `${remote.name} has no live release to compare it with. Preview it, or promote it in full`;
    throw new Refusal(409, 'no_canary', `${release.id} cannot be a canary: ${reason}`);
  }
  if (remote.canary === release.id) return { canaryPercent };
  const live = await findRelease(tx, { remote: remote.name, release: liveId });
  const canaryBaseline = { live: countsOf(live), canary: countsOf(release) };
  return { canary: release.id, canaryPercent, canaryBaseline };
}

export function servePromotion(core: Core, settings: ShopSettings): void {
  const { routes, db } = core;

  routes.serve(checkRelease, async ({ params, identity }) => {
    requireRemoteAccess(actorOf(identity), params.remote);
    const release = await findRelease(db, params);
    const problems = [
      ...(await ownProblems(core, release)),
      ...(await conflicts(db, release)),
      ...(await missingAbilities(db, settings, release)),
    ];
    return { ...params, problems, notices: await noticesFor(db, release) };
  });

  routes.serve(promoteRelease, async ({ params, body: { percent }, identity }) => {
    const actor = actorOf(identity);
    requireRemoteAccess(actor, params.remote);
    const problems = await ownProblems(core, await findRelease(db, params));

    return db.transaction(async (tx) => {
      // Under the lock, so that of two releases that clash only the first goes live.
      await lockRegistry(tx);
      const release = await findRelease(tx, params);
      const what = `${params.remote} ${release.id} cannot be promoted`;
      const missing = await missingAbilities(tx, settings, release);
      refuseIfAny([...problems, ...(await conflicts(tx, release)), ...missing], what);

      const notices = await noticesFor(tx, release);
      const remote = await findRemote(tx, params.remote);
      const promotions = withPromotion(remote, { release: release.id, isBundled: false });
      const isCanary = percent < 100;
      if (remote.canary && remote.canary !== release.id) {
        const detail = `replaced by ${release.id}`;
        await recordHistory(tx, core.clock.now(), {
          actor,
          action: 'withdrawn',
          remote: remote.name,
          release: remote.canary,
          detail,
        });
      }
      const changed = await changeRemote(
        core,
        tx,
        remote,
        isCanary ? await asCanary(tx, remote, release, percent) : { ...NO_CANARY, promotions },
        isCanary
          ? { actor, action: 'canary', release: release.id, detail: `${percent}% of shoppers` }
          : { actor, action: 'promoted', release: release.id },
      );
      return { ...(await stateOf(tx, changed)), ...(notices.length > 0 && { notices }) };
    });
  });
}
