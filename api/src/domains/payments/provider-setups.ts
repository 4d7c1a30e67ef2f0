import type { Keys, ProviderDescriptor } from './providers/provider-descriptor';
import { DESCRIPTORS } from './providers/registry';
import { StartFailure } from '../../core/start-failure';
import { readVariables, type Environment, type Variables } from '../../core/config/environment';

export interface ProviderSetup {
  descriptor: ProviderDescriptor;
  /** Null until they are set. */
  keys: Keys | null;
  isLive: boolean;
  /** For the descriptor, which alone knows them. */
  options: unknown;
}

export interface PaymentKeys {
  providers: ProviderSetup[];
  timeoutMs: number;
}

function readSetup(
  descriptor: ProviderDescriptor,
  env: Environment,
  variables: Variables,
): ProviderSetup {
  const options = readVariables(descriptor.options, variables);
  const [first, second] = descriptor.keys;
  const [apiKey, companion] = [variables[first], variables[second]];
  const isLive = Boolean(apiKey && descriptor.isLive(apiKey, options));
  if (isLive && env.AFIYA_SANDBOX) {
    throw new StartFailure(
      `${first} is a live key, and the sandbox does not start beside one. Unset it, or set AFIYA_SANDBOX=0.`,
    );
  }
  if (Boolean(apiKey) !== Boolean(companion)) {
    const [given, missing] = apiKey ? [first, second] : [second, first];
    throw new StartFailure(`${missing}: Must be set, since ${given} is.`);
  }
  return { descriptor, options, isLive, keys: apiKey && companion ? [apiKey, companion] : null };
}

export function readPaymentKeys(env: Environment, variables: Variables): PaymentKeys {
  return {
    providers: DESCRIPTORS.map((descriptor) => readSetup(descriptor, env, variables)),
    timeoutMs: env.AFIYA_PAYMENT_TIMEOUT_MS,
  };
}
