import { delimiter, resolve } from 'node:path';
import { StartFailure } from '../start-failure';
import { readEnvironment, type Variables } from './environment';
import { readPaymentKeys, type PaymentKeys } from './payment-keys';

export interface Config {
  host: string;
  port: number;
  /** The origin that shoppers use, without a trailing slash. */
  publicUrl: string;
  logLevel: string;
  dataFolder: string;
  databaseUrl: string | undefined;
  smtpUrl: string | undefined;
  mailFrom: string | undefined;
  payments: PaymentKeys;
  demo: boolean;
  sandbox: boolean;
  /** Lets an import copy pictures from hosts on private networks. */
  importPrivateImages: boolean;
  clockStart: Date | undefined;
  operatorToken: string | undefined;
  /** Where a shell answers, to try a release out before it is promoted. */
  shellUrl: string | undefined;
  /** Folders of the remotes' builds that came with this installation. */
  bundledReleases: string[];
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
    smtpUrl: env.SMTP_URL,
    mailFrom: env.MAIL_FROM,
    payments: readPaymentKeys(env),
    demo: env.AFIYA_DEMO,
    sandbox: env.AFIYA_SANDBOX,
    importPrivateImages: env.AFIYA_IMPORT_PRIVATE_IMAGES,
    clockStart: env.AFIYA_CLOCK ? new Date(env.AFIYA_CLOCK) : undefined,
    operatorToken: env.AFIYA_OPERATOR_TOKEN,
    shellUrl: env.AFIYA_SHELL_URL,
    bundledReleases: env.AFIYA_BUNDLED_RELEASES.split(delimiter).filter(Boolean),
  };
}
