import type { Core } from '../../core/core';
import { readProviderSetups } from './provider-setups';
import { ProviderFault, type PaymentProvider } from './providers/payment-provider';
import type { Keys, Limits, ProviderDescriptor } from './providers/provider-descriptor';
import { withFaultLogging } from './watch-provider';

export interface Provider extends PaymentProvider {
  readonly descriptor: ProviderDescriptor;
  readonly limits: Limits;
  readonly scoringMs: number | undefined;
}

export type Providers = Map<number, Provider>;

/** The sandbox's local servers, which speak the providers' protocols. */
export interface FakeServers {
  /** Starts one on a free loopback port, and answers with how to reach it, if there is one of that name. */
  start(slug: string): Promise<{ baseUrl: string; keys: Keys } | null>;
}

/** A provider with keys is the real one. Without, it is a fake in the sandbox and absent outside it. */
export async function connectProviders(core: Core, fakes: FakeServers | null): Promise<Providers> {
  const timeoutMs = core.config.paymentTimeoutMs;
  const providers: Providers = new Map();
  for (const setup of readProviderSetups(core.config)) {
    const { descriptor, keys, options } = setup;
    const connection = keys ? { keys } : await fakes?.start(descriptor.slug);
    if (!connection) continue;
    const client = await descriptor.connect({ ...connection, timeoutMs }, options);
    providers.set(descriptor.id, {
      ...withFaultLogging(core, setup, client),
      descriptor,
      limits: descriptor.limits(options),
      scoringMs: descriptor.scoringMs?.(options),
    });
  }
  return providers;
}

export function requireProvider(providers: Providers, id: number): Provider {
  const provider = providers.get(id);
  if (!provider) throw new ProviderFault('The shop has no keys for this payment provider', 401);
  return provider;
}
