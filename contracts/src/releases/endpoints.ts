import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { releaseIdSchema, remoteNameSchema } from './description';

const BASE = '/api/operator/releases';
const TOKENS = '/api/operator/deploy-tokens';

export const MAX_RELEASE_BYTES = 30_000_000;
export const MAX_RELEASE_FILES = 1000;

const between = (min: number, max: number): z.ZodMiniNumber<number> => {
  const message = `Must be a whole number from ${min} to ${max}`;
  return z.int(message).check(z.gte(min, message), z.lte(max, message));
};

const ofRemote = z.object({ remote: remoteNameSchema });
const ofRelease = z.object({ remote: remoteNameSchema, release: releaseIdSchema });
const named = z.object({ remote: z.string(), release: z.string() });

/** What is worth knowing and stops nothing, such as a fill whose slot nobody offers. */
const notices = z.optional(z.array(z.string()));

const remoteStateSchema = z.object({
  remote: z.string(),
  live: z.nullable(z.string()),
  canary: z.nullable(z.object({ release: z.string(), percent: z.number() })),
  /** What was live before, and a rollback returns to once there is no canary. */
  earlier: z.optional(z.string()),
  /** Newest first. */
  releases: z.array(
    z.object({
      release: z.string(),
      published_at: z.string(),
      published_by: z.string(),
      views: z.number(),
      server_errors: z.number(),
      browser_errors: z.number(),
    }),
  ),
});

export type RemoteState = z.infer<typeof remoteStateSchema>;

export const publishRelease = defineEndpoint({
  method: 'POST',
  path: BASE,
  summary: "Stores a remote's build as a release, without activating it",
  access: 'deployer',
  /** Base64 by path, `release.json` included. */
  body: z.object({ files: z.record(z.string(), z.string()) }),
  response: named,
});

export const listReleases = defineEndpoint({
  method: 'GET',
  path: BASE,
  summary: 'Each remote with its live release, its canary and all its releases',
  access: 'release-keeper',
  response: z.object({ data: z.array(remoteStateSchema) }),
});

export const checkRelease = defineEndpoint({
  method: 'POST',
  path: `${BASE}/:remote/:release/check`,
  summary: 'The reasons why a promotion would be refused, if any',
  access: 'deployer',
  params: ofRelease,
  response: z.extend(named, { problems: z.array(z.string()), notices }),
});

export const previewRelease = defineEndpoint({
  method: 'POST',
  path: `${BASE}/:remote/:release/preview`,
  summary: 'A link that shows a release to the browser that opens it',
  access: 'deployer',
  params: ofRelease,
  body: z.object({ minutes: z._default(between(1, 7 * 24 * 60), 60) }),
  response: z.extend(named, { url: z.string(), expires_at: z.string() }),
});

export const promoteRelease = defineEndpoint({
  method: 'POST',
  path: `${BASE}/:remote/:release/promote`,
  summary: 'Makes a release live, or a canary for a share of shoppers',
  access: 'deployer',
  params: ofRelease,
  body: z.object({ percent: z._default(between(1, 100), 100) }),
  response: z.extend(remoteStateSchema, { notices }),
});

export const rollBackRemote = defineEndpoint({
  method: 'POST',
  path: `${BASE}/:remote/rollback`,
  summary: 'Withdraws the canary, or else returns to the release that was live before',
  access: 'release-keeper',
  params: ofRemote,
  body: z.object({ force: z._default(z.boolean(), false) }),
  response: remoteStateSchema,
});

export const listReleaseHistory = defineEndpoint({
  method: 'GET',
  path: `${BASE}/history`,
  summary: 'Who did what: the last 200 entries, newest first',
  access: 'release-keeper',
  query: z.partial(ofRemote),
  response: z.object({
    data: z.array(
      z.extend(named, {
        at: z.string(),
        actor: z.string(),
        action: z.string(),
        detail: z.string(),
      }),
    ),
  }),
});

export const pruneReleases = defineEndpoint({
  method: 'POST',
  path: `${BASE}/prune`,
  summary: 'Deletes the releases that are not live, recent or needed for a rollback',
  access: 'deployer',
  body: z.object({
    keep: z._default(between(0, 1000), 5),
    days: z._default(between(0, 3650), 7),
    dry_run: z._default(z.boolean(), false),
  }),
  response: z.object({ removed: z.array(named) }),
});

const tokenName = z
  .string()
  .check(z.regex(/^[\w.-]{1,60}$/, "A token's name is up to 60 letters, digits, dots and hyphens"));

const deployTokenSchema = z.object({
  name: z.string(),
  remote: z.nullable(z.string()),
  created_at: z.string(),
});

export const createDeployToken = defineEndpoint({
  method: 'POST',
  path: TOKENS,
  summary: 'Makes a deploy token, which is shown only this once',
  access: 'owner',
  body: z.object({ name: tokenName, remote: z.optional(remoteNameSchema) }),
  response: z.extend(deployTokenSchema, { token: z.string() }),
});

export const listDeployTokens = defineEndpoint({
  method: 'GET',
  path: TOKENS,
  summary: 'The deploy tokens that work',
  access: 'owner',
  response: z.object({ data: z.array(deployTokenSchema) }),
});

export const revokeDeployToken = defineEndpoint({
  method: 'DELETE',
  path: `${TOKENS}/:name`,
  summary: 'Revokes a deploy token',
  access: 'owner',
  params: z.object({ name: tokenName }),
  response: deployTokenSchema,
});
