import { defineEndpoint } from '@afiya/contracts/common/endpoint';
import { previewRelease } from '@afiya/contracts/releases/endpoints';
import { INTERNAL_PATHS, previewSchema, SHELL_PATHS } from '@afiya/contracts/releases/registry';
import * as z from 'zod/mini';
import type { Core } from '../../core/core';
import { Refusal } from '../../core/http/refusal';
import { refuseIfAny } from './checks/release-problems';
import { shellProblems } from './checks/shell-problems';
import { signPreview, verifyPreview } from './preview-token';
import { actorOf, requireRemoteAccess } from './release-actor';
import { lastPreviewEntry, recordHistory } from './release-history';
import { findRelease, toRegistryRelease } from './release-store';

const lookUpPreview = defineEndpoint({
  method: 'POST',
  path: INTERNAL_PATHS.preview,
  summary: 'For shells: the release that a preview token stands for',
  access: 'public',
  body: z.object({ token: z.string() }),
  response: previewSchema,
});

export function servePreviews(core: Core): void {
  const { routes, db, config, clock } = core;

  routes.serve(previewRelease, async ({ params, body, identity }) => {
    const actor = actorOf(identity);
    requireRemoteAccess(actor, params.remote);
    await findRelease(db, params);
    // Its pages may be broken, since a preview is how a team finds that out.
    const problems = await shellProblems(core, params, { pages: false });
    refuseIfAny(problems, `${params.release} cannot be previewed`);

    const expiresAt = new Date(clock.now().getTime() + body.minutes * 60_000);
    const token = signPreview(config.operatorToken, { ...params, expiresAt });
    await recordHistory(db, clock.now(), { actor, action: 'previewed', ...params });
    const url = `${config.publicUrl}${SHELL_PATHS.preview}?token=${token}`;
    return { ...params, url, expires_at: expiresAt.toISOString() };
  });

  routes.serve(lookUpPreview, async ({ body }) => {
    const grant = verifyPreview(config.operatorToken, body.token, clock.now());
    if (!grant)
      throw new Refusal(403, 'invalid_preview', 'The preview is not valid, or has expired');
    const release = toRegistryRelease(await findRelease(db, grant), config.cdnUrl);
    const last = await lastPreviewEntry(db, grant);
    const withdrawn = last?.action === 'preview withdrawn' ? last.detail : undefined;
    return { ...release, expires_at: grant.expiresAt.toISOString(), withdrawn };
  });
}
