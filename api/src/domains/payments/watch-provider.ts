import type { Core } from '../../core/core';
import { noteKeysAccepted, noteKeysRefused } from './key-refusals';
import type { ProviderSetup } from './provider-setups';
import { ProviderFault, type PaymentProvider } from './providers/payment-provider';
import { personalTexts, redact } from './redact-answer';

type Call = (...args: unknown[]) => Promise<unknown>;

/** The same client, whose every refusal is logged with its body, and shown to staff if it is of the keys. */
export function withFaultLogging(
  core: Core,
  setup: ProviderSetup,
  client: PaymentProvider,
): PaymentProvider {
  const { log } = core;
  const provider = setup.descriptor.slug;
  // The call's own outcome matters more than the record of it.
  const unrecorded = (err: unknown) =>
    log.error({ err, provider }, "A provider's answer could not be recorded");

  async function onFault(call: string, fault: ProviderFault, args: unknown[]): Promise<void> {
    const { status, codes, body } = fault;
    if (!status || status < 400) return;
    const secrets = [...(setup.keys ?? []), ...personalTexts(args)];
    log.warn(
      { provider, call, status, codes, body: body && redact(body, secrets) },
      'A provider refused a call',
    );
    if (fault.isAboutKeys)
      await noteKeysRefused(core, setup, { call, status, reason: redact(fault.reason, secrets) });
  }

  const watch =
    (name: string, call: Call): Call =>
    async (...args) => {
      const answer = await call(...args).catch(async (error: unknown) => {
        if (error instanceof ProviderFault) await onFault(name, error, args).catch(unrecorded);
        throw error;
      });
      // Reading a webhook seldom asks the provider anything, so it proves nothing of the keys.
      if (name !== 'readWebhook') await noteKeysAccepted(core, setup, name).catch(unrecorded);
      return answer;
    };

  function watchAll<Part extends object>(part: Part): Part {
    const entries = Object.entries(part).map(([name, value]: [string, unknown]) => {
      if (typeof value === 'function') return [name, watch(name, value as Call)];
      return [name, typeof value === 'object' && value ? watchAll(value) : value];
    });
    return Object.fromEntries(entries) as Part;
  }

  return watchAll(client);
}
