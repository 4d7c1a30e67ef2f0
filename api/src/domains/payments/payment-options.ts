import { PROVIDER } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils, toFils } from '@afiya/contracts/common/amounts';
import { msg } from '@afiya/contracts/i18n/msg';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Core } from '../../core/core';
import { say, type Translator, type Wording } from '../../core/language/translator';
import { instalments } from '../../core/money/allocation';
import { formatAed } from '../../core/money/format-money';
import { vatWithin } from '../../core/money/vat';
import type { ShopSettings } from '../../core/shop-settings';
import { whyNoCash, type Buyer, type PaymentOptions } from '../ordering';
import type { Provider, Providers } from './connect-providers';
import { DESCRIPTORS } from './descriptors';
import { readLogos, viewCash, viewMethod } from './payment-methods';
import { ProviderFault } from './providers/payment-provider';
import { isUaeMobile } from './providers/uae-mobile';

export const subjectOf = (id: number): string =>
  DESCRIPTORS.find((descriptor) => descriptor.id === id)?.wording.subject ?? msg('That way to pay');

export function createOptions(
  { db, log }: Core,
  providers: Providers,
  settings: ShopSettings,
): PaymentOptions {
  const whyNotOffered: PaymentOptions['whyNotOffered'] = (id, total, phone) => {
    if (id === PROVIDER.cash || total === 0) return null;
    const about =
      (message: string, fils = 0): Wording =>
      (t) =>
        t(message, { name: t(subjectOf(id)), amount: formatAed(fils, t.locale) });
    const provider = providers.get(id);
    if (!provider) return about(msg('{name} is not offered by this shop'));
    const { min, max } = provider.limits;
    if (total < min) return about(msg('{name} is for orders of {amount} or more'), min);
    if (total > max) return about(msg('{name} is for orders of up to {amount}'), max);
    return provider.descriptor.needsUaeMobile && phone && !isUaeMobile(phone)
      ? about(msg('{name} needs a UAE mobile number, such as 050 123 4567'))
      : null;
  };

  /** No answer is not a no. The shopper may still try, and is told if that fails too. */
  async function score(
    provider: Provider | undefined,
    buyer: Buyer,
    total: number,
  ): Promise<string | null> {
    if (!provider?.whyIneligible) return null;
    const answer = provider.whyIneligible(buyer, total).catch((err: unknown) => {
      if (!(err instanceof ProviderFault)) throw err;
      log.warn({ err }, 'Eligibility could not be checked');
      return null;
    });
    // A late call is left to finish: ending it would close the connection that makes the next one quick.
    return provider.scoringMs
      ? Promise.race([answer, sleep(provider.scoringMs, null, { ref: false })])
      : answer;
  }

  async function whyNot(
    id: number,
    { total, buyer, emirate, cashFee = 0 }: Parameters<PaymentOptions['options']>[1],
  ): Promise<Wording | null> {
    if (id === PROVIDER.cash)
      return whyNoCash(db, settings, { total: total + cashFee, buyer, emirate });
    return (
      whyNotOffered(id, total, buyer?.phone) ?? (buyer && score(providers.get(id), buyer, total))
    );
  }

  async function ofProviders(t: Translator) {
    const logos = await readLogos(db);
    return [...providers].map(([provider, { descriptor, limits }]) => ({
      ...limits,
      provider,
      method: viewMethod(descriptor, logos, t),
    }));
  }
  const cash = (t: Translator) => ({ provider: PROVIDER.cash, method: viewCash(t) });

  return {
    whyNotOffered,
    async offered(t) {
      const max = toFils((await settings.read(db)).cod_max_total);
      return [...(await ofProviders(t)), ...(max > 0 ? [{ ...cash(t), min: 0, max }] : [])];
    },
    async options(t, order, only) {
      const { total, cashFee = 0 } = order;
      const fee =
        cashFee > 0 ? { total: fromFils(cashFee), vat: fromFils(vatWithin(cashFee)) } : undefined;
      const ways = total === 0 && !only ? [cash(t)] : [...(await ofProviders(t)), cash(t)];
      return Promise.all(
        ways
          .filter(({ method }) => only?.includes(method.kind) ?? true)
          .map(async ({ provider, method }) => ({
            provider,
            method,
            refusal: await whyNot(provider, order).then((why) => why && say(t, why)),
            instalments: method.kind === 'instalments' ? instalments(total).map(fromFils) : [],
            fee: provider === PROVIDER.cash ? fee : undefined,
          })),
      );
    },
  };
}
