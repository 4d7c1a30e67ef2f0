import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { descriptionSchema } from './description';

const servingReleaseSchema = z.object({
  release: z.string(),
  description: descriptionSchema,
  /** Whether an installation's newer release would take its place. */
  follows_installation: z.boolean(),
  /** The last release of its remote that an installation promoted. */
  last_bundled: z.nullable(z.string()),
  /** The problems that somebody has chosen to serve it with. */
  accepted: z.array(z.string()),
});

export type ServingRelease = z.infer<typeof servingReleaseSchema>;

export const listServingReleases = defineEndpoint({
  method: 'GET',
  path: '/api/operator/releases/serving',
  summary: 'What the live releases and canaries need, for another version to check itself against',
  access: 'deployer',
  response: z.object({ data: z.array(servingReleaseSchema) }),
});

export interface BrokenRelease {
  readonly remote: string;
  readonly release: string;
  readonly problems: readonly string[];
}

/** What the program behind `afiya upgrade check` is told: null to read the database itself. */
export type UpgradeQuestion = { readonly serving: ServingRelease[] | null };
export type UpgradeReport = { readonly broken: BrokenRelease[] } | { readonly failure: string };

export function brokenReleasesText(broken: readonly BrokenRelease[]): string {
  return broken
    .flatMap(({ remote, release, problems }) => [
      `${remote} ${release}`,
      ...problems.map((problem) => `- ${problem}`),
    ])
    .join('\n');
}
