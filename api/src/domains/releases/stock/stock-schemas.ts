import { remoteNameSchema, routeSchema } from '@afiya/contracts/releases/description';
import * as z from 'zod/mini';

const { id, path, layout, access } = routeSchema.shape;

/** In CSS pixels: the space kept until the component arrives. */
const height = z.optional(z.int().check(z.gte(0), z.lte(5000)));

/** `afiya.json`: where a stock build's exposed components go. */
export const placementSchema = z.object({
  remote: remoteNameSchema,
  routes: z._default(
    z
      .array(
        z.object({
          id,
          path,
          module: z.string(),
          layout: z._default(layout, 'default'),
          access: z._default(access, 'public'),
          title: z.optional(z.string().check(z.maxLength(200))),
          height,
        }),
      )
      .check(z.maxLength(500)),
    [],
  ),
  fills: z._default(
    z
      .array(
        z.object({
          slot: z.string(),
          module: z.string(),
          order: z._default(z.number(), 0),
          height,
        }),
      )
      .check(z.maxLength(200)),
    [],
  ),
});

const filesSchema = z.object({ sync: z.array(z.string()) });

/** The part of Module Federation's `mf-manifest.json` that the shop reads. */
export const federationManifestSchema = z.object({
  metaData: z.object({
    globalName: z.string(),
    publicPath: z.optional(z.string()),
    remoteEntry: z.object({ name: z.string(), path: z.string(), type: z.string() }),
  }),
  shared: z.array(
    z.object({ name: z.string(), requiredVersion: z.optional(z.union([z.string(), z.boolean()])) }),
  ),
  exposes: z.array(
    z.object({
      name: z.string(),
      path: z.optional(z.string()),
      assets: z.object({ js: filesSchema, css: filesSchema }),
    }),
  ),
});

export type FederationManifest = z.infer<typeof federationManifestSchema>;
