import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import { hangSchema, INTERNAL_PATHS } from '@afiya/contracts/releases/registry';
import * as z from 'zod/mini';
import type { Core } from '../../../core/core';
import { CANARY_GUARD } from '../release-actor';
import { lastPreviewEntry, recordHistory } from '../release-history';
import { findRemote, liveOf, lockRegistry } from '../release-store';
import { changeRemote, NO_CANARY } from './change-remote';

const reportHang = defineEndpoint({
  method: 'POST',
  path: INTERNAL_PATHS.hang,
  summary: "For shells: a release's code had to be stopped",
  access: 'public',
  body: hangSchema,
  response: z.object({}),
});

/** One hang is enough to withdraw a canary or a preview. What is live is for people to roll back. */
export function serveHangs(core: Core): void {
  core.routes.serve(reportHang, ({ body: hang }) =>
    core.db.transaction(async (tx) => {
      await lockRegistry(tx);
      const remote = await findRemote(tx, hang.remote);
      if (liveOf(remote) === hang.release) return {};

      const entry = { ...hang, actor: CANARY_GUARD };
      if ((await lastPreviewEntry(tx, hang))?.action === 'previewed')
        await recordHistory(tx, core.clock.now(), { ...entry, action: 'preview withdrawn' });
      if (remote.canary === hang.release) {
        core.log.warn(hang, 'A canary was withdrawn');
        await changeRemote(core, tx, remote, NO_CANARY, { ...entry, action: 'withdrawn' });
      }
      return {};
    }),
  );
}
