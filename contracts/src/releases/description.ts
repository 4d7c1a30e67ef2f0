import * as z from 'zod/mini';

export const RELEASE_FORMAT = 1;

const text = (pattern: RegExp, message: string): z.ZodMiniString<string> =>
  z.string().check(z.maxLength(200), z.regex(pattern, message));

export const remoteNameSchema = z.string().check(
  z.regex(
    /^[a-z](?:-?[a-z0-9]){1,39}$/,
    "A remote's name is 2 to 40 lower-case letters and digits, with single hyphens between them",
  ),
  z.refine((name) => name !== 'shell', '"shell" is not a name that a remote can take'),
);

export const releaseIdSchema = text(/^[0-9a-f]{16}$/, 'A release id is 16 hexadecimal digits');

export const filePathSchema = text(
  /^(?:web|server)(?:\/[\w@~+-][\w@~+.-]*)+$/,
  "A release's files are under web/ or server/, named with letters, digits, dots and hyphens",
);

const pathSchema = text(
  /^\/(?:[\w.:-]+\/)*(?:[\w.:-]+|\*)?$/,
  'A path starts with a slash and holds words, :parameters and at most a final *',
);
const moduleSchema = text(/^\.\/[\w./-]+$/, 'A module is a path under src that starts with ./');

const accessSchema = z.enum(['public', 'customer', 'staff']);

export const routeSchema = z.object({
  id: text(/^[\w-]+$/, "A route's id is letters, digits and hyphens"),
  path: pathSchema,
  layout: z.enum(['default', 'checkout', 'none']),
  access: accessSchema,
  module: moduleSchema,
  loader: z.optional(moduleSchema),
  slots: z.array(z.string()),
});

export const fillSchema = z.object({ slot: z.string(), module: moduleSchema, order: z.number() });

export const actionSchema = z.object({
  name: text(/^[\w-]+$/, "An action's name is letters, digits and hyphens"),
  module: moduleSchema,
  access: accessSchema,
});

const actionsSchema = z.array(actionSchema).check(
  z.maxLength(200),
  z.refine(
    (actions) => new Set(actions.map(({ name }) => name)).size === actions.length,
    'Two actions have the same name',
  ),
);

const cookieNameSchema = text(
  /^(?!afiya_)[a-z][\w-]*$/,
  "A cookie's name is letters, digits, _ and -, and only the shell's start with afiya_",
);

export const cookieSchema = z.object({
  name: cookieNameSchema,
  days: z.int().check(z.gte(1), z.lte(400)),
  renewed: z.optional(z.boolean()),
  fromLink: z.optional(
    z.object({
      maxLength: z.int().check(z.gte(1), z.lte(200)),
      upperCase: z.optional(z.boolean()),
      flag: z.optional(cookieNameSchema),
    }),
  ),
});

export const CHANNEL_KINDS = ['slot', 'frame', 'event', 'slice'] as const;

export const channelSchema = z.object({
  owner: z.string(),
  /** Older builds do not say. */
  kind: z.optional(z.enum(CHANNEL_KINDS)),
  /** A slice's value until its owner writes one. */
  initial: z.optional(z.unknown()),
  /** JSON Schema of the payload, value or props, as this release was built to know them. */
  schema: z.record(z.string(), z.unknown()),
});

const endpointNameSchema = text(/^[A-Z]+ \/\S*$/, 'An endpoint is named as in GET /api/settings');

/** `release.json`: enough to route to a release and to check it without running its code. */
export const descriptionSchema = z.object({
  format: z.literal(RELEASE_FORMAT, `This shop reads release format ${RELEASE_FORMAT} only`),
  remote: remoteNameSchema,
  /** Version ranges by package name. */
  requires: z.record(z.string(), z.string()),
  /** The names that it imports from each shared module. */
  imports: z.record(z.string(), z.array(z.string())),
  routes: z.array(routeSchema).check(z.maxLength(500)),
  fills: z.array(fillSchema).check(z.maxLength(200)),
  actions: z.optional(actionsSchema),
  forwards: z.array(
    z.object({ path: pathSchema, to: text(/^\/api\/[\w.:/-]+$/, 'A forward leads to /api/…') }),
  ),
  cookies: z.optional(z.array(cookieSchema).check(z.maxLength(20))),
  personalStorage: z.optional(z.array(z.string().check(z.maxLength(200))).check(z.maxLength(50))),

  /** The shop's optional features that it can serve. Older builds have none. */
  supports: z.optional(z.array(z.string().check(z.maxLength(200))).check(z.maxLength(50))),
  preload: z.optional(moduleSchema),

  /** Its browser entry needs no federation runtime from the shell. Older builds do not say. */
  standalone: z.optional(z.boolean()),
  /** The languages that it has besides English. Older builds have none. */
  locales: z.optional(
    z.array(text(/^[a-z]{2}$/, 'A locale is two letters')).check(z.maxLength(20)),
  ),
  /** The events, slices and slots that it owns or uses, by name. */
  channels: z.record(z.string(), channelSchema),
  /**
   * JSON Schema of the answer that it reads from each endpoint, by `METHOD /path`. Older builds do
   * not say.
   */
  endpoints: z.optional(z.record(endpointNameSchema, z.record(z.string(), z.unknown()))),
  /** The files that a browser needs for each module, besides the entry. */
  modules: z.record(moduleSchema, z.array(filePathSchema)),
  /** For a stock Module Federation build: the files that each module fetches after hydration. */
  stock: z.optional(
    z.object({ isModule: z.boolean(), modules: z.record(moduleSchema, z.array(filePathSchema)) }),
  ),
});

/** Publishing adds what it has measured of the files, and takes nobody's word for it. */
export const publishedSchema = z.extend(descriptionSchema, {
  /** Every file's hash, in Subresource Integrity form. */
  files: z.record(z.string(), z.string()),
  /** The bytes of brotli of each file under `web/`. */
  sizes: z.record(z.string(), z.number()),
});

export type ReleaseDescription = z.infer<typeof descriptionSchema>;
export type PublishedDescription = z.infer<typeof publishedSchema>;
export type ReleaseRoute = z.infer<typeof routeSchema>;
export type ReleaseFill = z.infer<typeof fillSchema>;
export type ReleaseAction = z.infer<typeof actionSchema>;
export type ReleaseCookie = z.infer<typeof cookieSchema>;
export type ReleaseChannel = z.infer<typeof channelSchema>;
export type ChannelKind = (typeof CHANNEL_KINDS)[number];
