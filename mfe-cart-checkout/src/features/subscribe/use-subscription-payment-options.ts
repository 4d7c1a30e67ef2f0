import type { PaymentOption } from '@afiya/contracts/cart-checkout/payment-options';
import {
  quoteSubscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import type { DeliveryMethod } from '@afiya/contracts/cart-checkout/vocabulary';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';
import type { Plan } from '../../entities/subscription/subscription-plan';

/** The page's quote is for standard delivery. Another method's total may allow other ways. */
export function useSubscriptionPaymentOptions(
  plan: Plan,
  standard: SubscriptionQuote,
  method: DeliveryMethod,
): PaymentOption[] {
  const { api } = useHost();
  const [other, setOther] = useState<SubscriptionQuote>();

  useEffect(() => {
    if (method === 'standard') return;
    const stop = new AbortController();
    api
      .call(
        quoteSubscription,
        { body: { ...plan, delivery_method: method } },
        { signal: stop.signal },
      )
      .then(
        ({ data }) => setOther(data),
        // The earlier ways stay. Subscribing checks everything again.
        () => undefined,
      );
    return () => stop.abort();
  }, [api, plan, method]);

  const quote = method === 'standard' ? standard : (other ?? standard);
  return quote.payment_options.map((option) => ({ ...option, instalments: [] }));
}
