import type { Limits, ProviderDescriptor } from './providers/provider-descriptor';
import type { PaymentProvider } from './providers/payment-provider';
import type { Core } from '../../core/core';
import type { StandIns } from '../../sandbox/fakes/fake-providers';
import { watched } from './watch-provider';

export interface Provider extends PaymentProvider {
  readonly descriptor: ProviderDescriptor;
  readonly limits: Limits;
  readonly scoringMs: number | undefined;
}

export type Providers = Map<number, Provider>;

/** A provider with keys is the real one. Without, it is a stand-in in the sandbox and absent outside it. */
export async function connectProviders(core: Core, standIns: StandIns | null): Promise<Providers> {
  const { providers: setups, timeoutMs } = core.config.payments;
  const providers: Providers = new Map();
  for (const setup of setups) {
    const { descriptor, keys, options } = setup;
    const connection = keys ? { keys } : await standIns?.start(descriptor.slug);
    if (!connection) continue;
    const client = await descriptor.connect({ ...connection, timeoutMs }, options);
    providers.set(descriptor.id, {
      ...watched(core, setup, client),
      descriptor,
      limits: descriptor.limits(options),
      scoringMs: descriptor.scoringMs?.(options),
    });
  }
  return providers;
}
