import type { Config } from '../../core/config/config';
import { readVariables } from '../../core/config/environment';
import { StartFailure } from '../../core/start-failure';
import { DESCRIPTORS } from './descriptors';
import type { Keys, ProviderDescriptor } from './providers/provider-descriptor';

export interface ProviderSetup {
  descriptor: ProviderDescriptor;
  /** Null until they are set. */
  keys: Keys | null;
  isLive: boolean;
  /** For the descriptor, which alone knows them. */
  options: unknown;
}

function readSetup(descriptor: ProviderDescriptor, { sandbox, variables }: Config): ProviderSetup {
  const options = readVariables(descriptor.options, variables);
  const [first, second] = descriptor.keys;
  const [apiKey, companion] = [variables[first], variables[second]];
  const isLive = Boolean(apiKey && descriptor.isLive(apiKey, options));
  if (isLive && sandbox) {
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

/** Throws a `StartFailure` for keys that are incomplete, or live ones in the sandbox. */
export function readProviderSetups(config: Config): ProviderSetup[] {
  return DESCRIPTORS.map((descriptor) => readSetup(descriptor, config));
}
