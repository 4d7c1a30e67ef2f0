import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import { ProviderFault, type Buyer } from '../../adapters/payments/provider';
import type { Log } from '../../log';
import { formatAed } from '../../money/format';
import { instalments } from '../../money/shares';
import type { Providers } from './providers';
import { nameOfProvider } from './start';

/** Why an order of this total cannot be paid that way, as far as is known without asking anyone. */
export function whyNotOffered(providers: Providers, id: number, total: number): string | null {
  if (id === PROVIDER.cash || total === 0) return null;
  const name = nameOfProvider(id);
  const limits = providers.get(id)?.limits;
  if (!limits) return `${name} is not offered by this shop`;
  if (total < limits.min) return `${name} is for orders of ${formatAed(limits.min)} or more`;
  return total > limits.max ? `${name} is for orders of up to ${formatAed(limits.max)}` : null;
}

export function paymentOptions(
  providers: Providers,
  log: Log,
  total: number,
  buyer: Buyer | null,
): Promise<PaymentOption[]> {
  async function whyIneligible(id: number): Promise<string | null> {
    try {
      return (buyer && (await providers.get(id)?.whyIneligible?.(buyer, total))) ?? null;
    } catch (err) {
      if (!(err instanceof ProviderFault)) throw err;
      // No answer is not a no. The shopper may still try, and is told if that fails too.
      log.warn({ err }, 'Eligibility could not be checked');
      return null;
    }
  }

  const ids = total === 0 ? [PROVIDER.cash] : [...providers.keys(), PROVIDER.cash];
  return Promise.all(
    ids.map(async (id) => ({
      provider: id,
      refusal: whyNotOffered(providers, id, total) ?? (await whyIneligible(id)),
      instalments:
        id === PROVIDER.tabby || id === PROVIDER.tamara ? instalments(total).map(fromFils) : [],
    })),
  );
}
