import * as z from 'zod/mini';
import { wholeNumber } from '@afiya/contracts/common/paging';
import { StartFailure } from '../start-failure';

const flag = z.pipe(
  z.optional(z.enum(['0', '1'], 'Must be 0 or 1')),
  z.transform((value) => value === '1'),
);
const address = (protocol: RegExp, example: string) =>
  z.optional(z.url({ protocol, error: `Must be a URL such as ${example}` }));

const token = z.optional(
  z.string().check(z.regex(/^[!-~]+$/, 'Must be printable ASCII without spaces')),
);

const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'] as const;

const environmentSchema = z.object({
  PORT: z._default(wholeNumber(0, 65_535), 3000),
  HOST: z._default(z.string(), '127.0.0.1'),
  PUBLIC_URL: address(/^https?$/, 'https://shop.example.com'),
  LOG_LEVEL: z._default(z.enum(LOG_LEVELS, `Must be one of ${LOG_LEVELS.join(', ')}`), 'info'),
  // Not checked as a URL: the form that names a Unix socket has no host.
  DATABASE_URL: z.optional(
    z.string().check(z.regex(/^postgres(ql)?:\/\//, 'Must start with postgres://')),
  ),
  SMTP_URL: address(/^smtps?$/, 'smtps://user:password@mail.example.com'),
  MAIL_FROM: z.optional(z.email('Must be an e-mail address')),
  AFIYA_DATA: z._default(z.string(), '.data'),
  AFIYA_DEMO: flag,
  AFIYA_SANDBOX: flag,
  AFIYA_IMPORT_PRIVATE_IMAGES: flag,
  AFIYA_CLOCK: z.optional(
    z.iso.datetime({ offset: true, error: 'Must be an instant such as 2027-01-31T09:00:00Z' }),
  ),
  AFIYA_OPERATOR_TOKEN: token,
  AFIYA_SHELL_TOKEN: token,
  AFIYA_CDN_URL: z.optional(
    z
      .string()
      .check(
        z.regex(/^https?:\/\/[\w.:-]+\/?$/, 'Must be an origin such as https://cdn.example.com'),
      ),
  ),
  AFIYA_S3_BUCKET: z.optional(z.string()),
  AFIYA_S3_ENDPOINT: address(/^https?$/, 'https://s3.example.com'),
  AFIYA_S3_REGION: z._default(z.string(), 'us-east-1'),
  AFIYA_S3_PREFIX: z._default(z.string(), ''),
  AFIYA_S3_ACCESS_KEY_ID: z.optional(z.string()),
  AFIYA_S3_SECRET_ACCESS_KEY: z.optional(z.string()),
  AFIYA_DATABASE_CONNECTIONS: z._default(wholeNumber(4, 500), 10),
  AFIYA_DRAIN_SECONDS: z._default(wholeNumber(0, 300), 0),
  AFIYA_METRICS_HOST: z._default(z.string(), '127.0.0.1'),
  AFIYA_API_METRICS_PORT: z.optional(wholeNumber(1, 65_535)),
  AFIYA_SHELL_URL: address(/^https?$/, 'http://127.0.0.1:3000'),
  AFIYA_PAYMENT_TIMEOUT_MS: z._default(wholeNumber(100, 20_000), 8000),
  AFIYA_ALLOW_BROKEN_RELEASES: flag,
  AFIYA_BUNDLED_RELEASES: z._default(z.string(), ''),
  AFIYA_KIT: z.optional(z.string()),
});

export type Environment = z.output<typeof environmentSchema>;
export type Variables = Record<string, string | undefined>;

/** An empty variable counts as unset. Messages name the variable and never repeat its value. */
export function readVariables<Values>(schema: z.ZodMiniType<Values>, variables: Variables): Values {
  const given = Object.entries(variables).filter(([, value]) => value);
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  throw new StartFailure(
    result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`).join('\n'),
  );
}

export const readEnvironment = (variables: Variables): Environment =>
  readVariables(environmentSchema, variables);
