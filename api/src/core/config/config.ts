import { delimiter, resolve } from 'node:path';
import type { MetricsAddress } from '@afiya/serving/metrics';
import { StartFailure } from '../start-failure';
import { readBucket, type Bucket } from './bucket-config';
import { readEnvironment, type Variables } from './environment';

export interface Config {
  host: string;
  port: number;
  /** The origin that shoppers use, without a trailing slash. */
  publicUrl: string;
  logLevel: string;
  dataFolder: string;
  databaseUrl: string | undefined;
  databaseConnections: number;
  /** Where files are kept, when not in the data folder. */
  bucket: Bucket | undefined;
  /** The origin from which browsers fetch pictures and releases, when not the shop's own. */
  cdnUrl: string | undefined;
  metrics: MetricsAddress | undefined;
  /** How long to go on serving after being told to stop. */
  drainSeconds: number;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  paymentTimeoutMs: number;
  /** All of them, for payment providers, which each name and check their own. */
  variables: Variables;
  demo: boolean;
  sandbox: boolean;
  /** Lets an import copy pictures from hosts on private networks. */
  importPrivateImages: boolean;
  clockStart: Date | undefined;
  operatorToken: string | undefined;
  /** What shells must send with their calls under `/internal`. */
  shellToken: string | undefined;
  /** Where a shell answers, to try a release out before it is promoted. */
  shellUrl: string | undefined;
  /** Folders of the remotes' builds that came with this installation. */
  bundledReleases: string[];
  /** Starts even if this version breaks releases that are live. */
  allowBrokenReleases: boolean;
  /** The folder of the packages that the shop hands out to teams. */
  kitFolder: string | undefined;
}

export function readConfig(variables: Variables): Config {
  const env = readEnvironment(variables);
  if (env.AFIYA_CLOCK && !env.AFIYA_SANDBOX) {
    throw new StartFailure('AFIYA_CLOCK: Works only in the sandbox, with AFIYA_SANDBOX=1.');
  }
  const host = env.HOST.includes(':') ? `[${env.HOST}]` : env.HOST;
  return {
    host: env.HOST,
    port: env.PORT,
    publicUrl: new URL(env.PUBLIC_URL ?? `http://${host}:${env.PORT}`).origin,
    logLevel: env.LOG_LEVEL,
    dataFolder: resolve(env.AFIYA_DATA),
    databaseUrl: env.DATABASE_URL,
    databaseConnections: env.AFIYA_DATABASE_CONNECTIONS,
    bucket: readBucket(env),
    cdnUrl: env.AFIYA_CDN_URL?.replace(/\/$/, ''),
    metrics: env.AFIYA_API_METRICS_PORT
      ? { host: env.AFIYA_METRICS_HOST, port: env.AFIYA_API_METRICS_PORT }
      : undefined,
    drainSeconds: env.AFIYA_DRAIN_SECONDS,
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    paymentTimeoutMs: env.AFIYA_PAYMENT_TIMEOUT_MS,
    variables,
    demo: env.AFIYA_DEMO,
    sandbox: env.AFIYA_SANDBOX,
    importPrivateImages: env.AFIYA_IMPORT_PRIVATE_IMAGES,
    clockStart: env.AFIYA_CLOCK ? new Date(env.AFIYA_CLOCK) : undefined,
    operatorToken: env.AFIYA_OPERATOR_TOKEN,
    shellToken: env.AFIYA_SHELL_TOKEN,
    shellUrl: env.AFIYA_SHELL_URL,
    bundledReleases: env.AFIYA_BUNDLED_RELEASES.split(delimiter).filter(Boolean),
    allowBrokenReleases: env.AFIYA_ALLOW_BROKEN_RELEASES,
    kitFolder: env.AFIYA_KIT,
  };
}
