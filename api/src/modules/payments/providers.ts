import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import type { PaymentProvider } from '../../adapters/payments/provider';
import { createTabby } from '../../adapters/payments/tabby';
import { createTamara } from '../../adapters/payments/tamara';
import type { PaymentKeys } from '../../config/payment-keys';
import type { StandIns } from '../stand-ins';

export type Providers = Map<number, PaymentProvider>;

/** A provider with keys is the real one. Without, it is a stand-in in the sandbox and absent outside it. */
export async function connectProviders(
  keys: PaymentKeys,
  standIns: StandIns | null,
): Promise<Providers> {
  const { timeoutMs, tamaraLimits: limits } = keys;
  const providers: Providers = new Map();

  const stripe = keys.stripe
    ? { ...keys.stripe, baseUrl: 'https://api.stripe.com' }
    : standIns && {
        secretKey: standIns.secret,
        webhookSecret: standIns.secret,
        baseUrl: await standIns.start('stripe'),
      };
  if (stripe) {
    // A large library, which a shop that takes no cards need not load.
    const { createStripe } = await import('../../adapters/payments/stripe');
    providers.set(PROVIDER.stripe, createStripe({ ...stripe, timeoutMs }));
  }

  const tabby = keys.tabby
    ? { ...keys.tabby, baseUrl: 'https://api.tabby.ai' }
    : standIns && {
        secretKey: standIns.secret,
        merchantCode: 'sandbox',
        baseUrl: await standIns.start('tabby'),
      };
  if (tabby) providers.set(PROVIDER.tabby, createTabby({ ...tabby, timeoutMs }));

  const tamara = keys.tamara
    ? {
        ...keys.tamara,
        baseUrl: keys.tamara.isLive ? 'https://api.tamara.co' : 'https://api-sandbox.tamara.co',
      }
    : standIns && {
        apiToken: standIns.secret,
        notificationToken: standIns.secret,
        baseUrl: await standIns.start('tamara'),
      };
  if (tamara) providers.set(PROVIDER.tamara, createTamara({ ...tamara, limits, timeoutMs }));

  return providers;
}
