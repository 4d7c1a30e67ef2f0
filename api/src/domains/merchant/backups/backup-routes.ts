import { downloadBackup } from '@afiya/contracts/backoffice/backups';
import type { Core } from '../../../core/core';
import { Refusal } from '../../../core/http/refusal';
import { takeSnapshot } from './snapshot';
import { entriesOf, toArchive } from './write-backup';

/** A reader that has taken nothing for this long has gone, and must not keep the next one waiting. */
const STALLED_MS = 5 * 60_000;

export function serveBackups(core: Core): void {
  let isUnderway = false;
  let closing = Promise.resolve();

  core.routes.serveRaw(downloadBackup, async ({ identity, reply }) => {
    if (identity?.kind === 'deployer' && identity.remote) {
      const message = `This deploy token is for ${identity.remote}, and cannot copy the whole shop`;
      throw new Refusal(403, 'wrong_remote', message);
    }
    if (isUnderway) throw new Refusal(409, 'backup_underway', 'Another backup is being taken');
    isUnderway = true;
    await closing;
    const snapshot = await takeSnapshot(core.database).catch((error: unknown) => {
      isUnderway = false;
      throw error;
    });
    const by = identity?.kind === 'deployer' ? `token ${identity.name}` : 'operator';
    reply.log.warn({ by }, 'A backup is being taken');

    const archive = toArchive(entriesOf(core, snapshot));
    archive.once('close', () => {
      closing = snapshot.close();
      isUnderway = false;
    });
    reply.raw.setTimeout(STALLED_MS, () => reply.raw.destroy());
    reply.header('content-disposition', 'attachment; filename="shop.afiya"');
    if (reply.raw.destroyed) archive.destroy();
    return archive;
  });
  core.onStop(() => closing);
}
