import { toFils } from '@afiya/contracts/common/amounts';
import { StartFailure } from '../start-failure';
import type { Environment } from './environment';

export interface PaymentKeys {
  stripe?: { secretKey: string; webhookSecret: string };
  tabby?: { secretKey: string; merchantCode: string };
  tamara?: { apiToken: string; notificationToken: string; isLive: boolean };
  /** In fils. Tamara sets them for each merchant. */
  tamaraLimits: { min: number; max: number };
  timeoutMs: number;
}

type Key = Extract<
  keyof Environment,
  `STRIPE_${string}` | `TABBY_${string}` | `TAMARA_${string}_TOKEN`
>;

function both(env: Environment, first: Key, second: Key): [string, string] | undefined {
  if (env[first] && env[second]) return [env[first], env[second]];
  if (!env[first] && !env[second]) return undefined;
  const [given, missing] = env[first] ? [first, second] : [second, first];
  throw new StartFailure(`${missing}: Must be set, since ${given} is.`);
}

export function readPaymentKeys(env: Environment): PaymentKeys {
  const isTestKey = (key: string) => /^[sr]k_test_/.test(key);
  const live = [
    env.STRIPE_SECRET_KEY && !isTestKey(env.STRIPE_SECRET_KEY) && 'STRIPE_SECRET_KEY',
    env.TABBY_SECRET_KEY && !isTestKey(env.TABBY_SECRET_KEY) && 'TABBY_SECRET_KEY',
    env.TAMARA_API_TOKEN && env.TAMARA_ENVIRONMENT === 'live' && 'TAMARA_API_TOKEN',
  ].find(Boolean);
  if (env.AFIYA_SANDBOX && live) {
    throw new StartFailure(
      `${live} is a live key, and the sandbox does not start beside one. Unset it, or set AFIYA_SANDBOX=0.`,
    );
  }

  const stripe = both(env, 'STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET');
  const tabby = both(env, 'TABBY_SECRET_KEY', 'TABBY_MERCHANT_CODE');
  const tamara = both(env, 'TAMARA_API_TOKEN', 'TAMARA_NOTIFICATION_TOKEN');
  return {
    stripe: stripe && { secretKey: stripe[0], webhookSecret: stripe[1] },
    tabby: tabby && { secretKey: tabby[0], merchantCode: tabby[1] },
    tamara: tamara && {
      apiToken: tamara[0],
      notificationToken: tamara[1],
      isLive: env.TAMARA_ENVIRONMENT === 'live',
    },
    tamaraLimits: { min: toFils(env.TAMARA_MIN_TOTAL), max: toFils(env.TAMARA_MAX_TOTAL) },
    timeoutMs: env.AFIYA_PAYMENT_TIMEOUT_MS,
  };
}
