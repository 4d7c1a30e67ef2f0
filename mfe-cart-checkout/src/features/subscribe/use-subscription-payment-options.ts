import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import {
  quoteSubscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import { EMIRATES, type DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';
import { hasFeesByEmirate } from '../../entities/cart/delivery-quotes';
import type { Plan } from '../../entities/subscription/subscription-plan';

/** The page's quote is for standard delivery. Another method's or emirate's total may allow other ways. */
export function useSubscriptionPaymentOptions(
  plan: Plan,
  standard: SubscriptionQuote,
  method: DeliveryMethod,
  to: string,
): PaymentOption[] {
  const { api } = useHost();
  const [other, setOther] = useState<SubscriptionQuote>();
  const emirate = hasFeesByEmirate(standard) ? EMIRATES.find((each) => each === to) : undefined;
  const isAsQuoted = method === 'standard' && !emirate;

  useEffect(() => {
    if (isAsQuoted) return;
    const stop = new AbortController();
    api
      .call(
        quoteSubscription,
        { body: { ...plan, delivery_method: method, emirate } },
        { signal: stop.signal },
      )
      .then(
        ({ data }) => setOther(data),
        // The earlier ways stay. Subscribing checks everything again.
        () => undefined,
      );
    return () => stop.abort();
  }, [api, plan, method, emirate, isAsQuoted]);

  const quote = isAsQuoted ? standard : (other ?? standard);
  return quote.payment_options.map((option) => ({ ...option, instalments: [] }));
}
