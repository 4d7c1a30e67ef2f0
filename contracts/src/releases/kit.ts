import * as z from 'zod/mini';
import { defineEndpoint } from '../common/endpoint';
import { releaseSchema } from './registry';

/** Lists the other files of a built kit. */
export const KIT_INDEX = 'kit.json';

export const KIT_PATHS = {
  file: '/api/kit/files/:file',
  container: '/api/kit/releases/:remote/:release/container',
} as const;

const tarballSchema = z.object({
  /** It holds a hash of the content, so npm never takes a changed package for one that it has. */
  file: z.string().check(z.regex(/^afiya-[\w.-]+\.tgz$/)),
  /** In Subresource Integrity form. */
  integrity: z.string(),
});

const versionsSchema = z.record(z.string(), z.string().check(z.regex(/^\d+\.\d+\.\d+[\w.+-]*$/)));

export const kitSchema = z.object({
  version: z.string(),
  packages: z.array(z.extend(tarballSchema, { name: z.string(), version: z.string() })),
  /** This shop's shell, built for development. It is no package: `npm run dev` fetches it. */
  shell: tarballSchema,
  /** What a project takes from npm, at the versions that the shop supplies or was tested with. */
  dependencies: versionsSchema,
  dev_dependencies: versionsSchema,
});

export type Kit = z.infer<typeof kitSchema>;
export type KitTarball = z.infer<typeof tarballSchema>;

export const getKit = defineEndpoint({
  method: 'GET',
  path: '/api/kit',
  summary: 'The packages with which a remote is built for this shop',
  access: 'public',
  response: z.object({ data: kitSchema }),
});

export const listLiveReleases = defineEndpoint({
  method: 'GET',
  path: '/api/kit/releases',
  summary: "The live releases, for a developer's own shell",
  access: 'release-keeper',
  response: z.object({ data: z.array(releaseSchema) }),
});
