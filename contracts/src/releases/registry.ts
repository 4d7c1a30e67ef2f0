import * as z from 'zod/mini';
import { publishedSchema } from './description';

/** The API's calls for shells. They are outside `/api`, so no shell forwards them from outside. */
export const INTERNAL_PATHS = {
  registry: '/internal/releases/registry',
  preview: '/internal/releases/preview',
  counts: '/internal/releases/counts',
  hang: '/internal/releases/hang',
  errors: '/internal/releases/errors',
  vitals: '/internal/releases/vitals',
} as const;

/** Carries `AFIYA_SHELL_TOKEN` on those calls, where one is set. */
export const SHELL_TOKEN_HEADER = 'x-afiya-shell-token';

/** The shell's calls that the API makes or links to. */
export const SHELL_PATHS = {
  inspect: '/shell/inspect',
  preview: '/shell/preview',
} as const;

export const releaseSchema = z.object({
  release: z.string(),
  /** Where browsers find its files; ends in a slash. */
  base_url: z.string(),
  /** Where shells fetch its server container: a path on the API, or a whole URL. */
  container_url: z.string(),
  description: publishedSchema,
});

export const registrySchema = z.object({
  remotes: z.array(
    z.object({
      remote: z.string(),
      live: releaseSchema,
      canary: z.nullable(z.extend(releaseSchema, { percent: z.number() })),
    }),
  ),
});

export const previewSchema = z.extend(releaseSchema, {
  expires_at: z.string(),
  /** Why its previews were withdrawn, if they were. */
  withdrawn: z.optional(z.string()),
});

/** A release's code broke a renderer's limit of time or memory. */
export const hangSchema = z.object({
  remote: z.string(),
  release: z.string(),
  detail: z.string().check(z.maxLength(500)),
});

export const countsSchema = z.object({
  counts: z
    .array(
      z.object({
        remote: z.string(),
        release: z.string(),
        views: z.int().check(z.gte(0)),
        server_errors: z.int().check(z.gte(0)),
        browser_errors: z.int().check(z.gte(0)),
      }),
    )
    .check(z.maxLength(1000)),
});

export type Release = z.infer<typeof releaseSchema>;
export type Registry = z.infer<typeof registrySchema>;
export type Hang = z.infer<typeof hangSchema>;
export type Preview = z.infer<typeof previewSchema>;
export type ReleaseCount = z.infer<typeof countsSchema>['counts'][number];
