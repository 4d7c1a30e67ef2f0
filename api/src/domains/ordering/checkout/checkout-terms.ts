import type { DeliveryRules } from '@afiya/contracts/cart-checkout/delivery-rules';
import type { CheckoutTerms } from '@afiya/contracts/cart-checkout/terms';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { fromFils } from '@afiya/contracts/common/amounts';
import type { Translator } from '../../../core/language/translator';
import { describePromise, promiseFor } from '../delivery/delivery-promise';
import { whyNotAt } from '../delivery/delivery-refusals';
import type { Payments } from '../payments-port';

export async function checkoutTerms(
  payments: Payments,
  rules: DeliveryRules,
  now: Date,
  t: Translator,
): Promise<CheckoutTerms> {
  const promise = (method: DeliveryMethod) =>
    whyNotAt(now, rules, method) ? '' : describePromise(method, promiseFor(rules, method, now), t);
  return {
    providers: (await payments.offered(t)).map(({ provider, method, min, max }) => ({
      provider,
      method,
      min_total: fromFils(min),
      max_total: Number.isFinite(max) ? fromFils(max) : null,
    })),
    promises: {
      standard: promise('standard'),
      express: promise('express') || null,
      pickup: promise('pickup'),
    },
  };
}
