import { wholeNumber } from '@afiya/contracts/common/paging';
import type { MetricsAddress } from '@afiya/serving/metrics';
import * as z from 'zod/mini';
import type { RendererOptions } from './renderer/options';

const httpUrl = z.url({ protocol: /^https?$/, error: 'Must be a URL such as https://example.com' });
const portMessage = 'Must be a whole number from 0 to 65535';

const environmentSchema = z.object({
  HOST: z._default(z.string(), '127.0.0.1'),
  PORT: z._default(
    z.pipe(z.coerce.number(portMessage), z.int(portMessage).check(z.gte(0), z.lte(65_535))),
    3000,
  ),
  PUBLIC_URL: httpUrl,
  AFIYA_API_URL: httpUrl,
  AFIYA_TRUST_PROXY: z.optional(z.string()),
  AFIYA_DRAIN_SECONDS: z._default(wholeNumber(0, 300), 0),
  AFIYA_METRICS_HOST: z._default(z.string(), '127.0.0.1'),
  AFIYA_SHELL_METRICS_PORT: z.optional(wholeNumber(1, 65_535)),
  AFIYA_RENDER_TIME_LIMIT_MS: z._default(wholeNumber(100, 600_000), 1000),
  AFIYA_RENDER_MEMORY_LIMIT_MB: z._default(wholeNumber(192, 16_384), 512),
  LOG_LEVEL: z._default(z.string(), 'info'),
});

export interface Config {
  readonly host: string;
  readonly port: number;
  /** The origin that shoppers use. */
  readonly publicUrl: string;
  readonly apiUrl: string;
  /** The addresses and ranges of the proxies whose `x-forwarded-for` is believed. */
  readonly trustedProxies?: string;
  /** How long to go on serving after being told to stop. */
  readonly drainSeconds: number;
  readonly metrics?: MetricsAddress;
  readonly logLevel: string;
  readonly renderer: RendererOptions;
}

export function readConfig(variables: Record<string, string | undefined>): Config {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const result = environmentSchema.safeParse(given);
  if (!result.success) {
    const lines = result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}.`);
    throw new Error(lines.join('\n'));
  }
  const env = result.data;
  const apiUrl = new URL(env.AFIYA_API_URL).origin;
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: new URL(env.PUBLIC_URL).origin,
    apiUrl,
    trustedProxies: env.AFIYA_TRUST_PROXY,
    drainSeconds: env.AFIYA_DRAIN_SECONDS,
    metrics: env.AFIYA_SHELL_METRICS_PORT
      ? { host: env.AFIYA_METRICS_HOST, port: env.AFIYA_SHELL_METRICS_PORT }
      : undefined,
    logLevel: env.LOG_LEVEL,
    renderer: {
      apiUrl,
      logLevel: env.LOG_LEVEL,
      timeLimitMs: env.AFIYA_RENDER_TIME_LIMIT_MS,
      memoryLimitMb: env.AFIYA_RENDER_MEMORY_LIMIT_MB,
    },
  };
}
