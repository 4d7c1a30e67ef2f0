import {
  quoteSubscription,
  type Subscription,
  type SubscriptionQuote,
} from '@afiya/contracts/cart-checkout/subscription';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';
import { bareLines, namedLines } from '../../entities/subscription/line-editor';

/** What each way of delivery costs for these items today. A change can be made without it. */
export function useDeliveryFees(
  items: Subscription['items'],
): SubscriptionQuote['delivery'] | undefined {
  const { api } = useHost();
  const [delivery, setDelivery] = useState<SubscriptionQuote['delivery']>();

  useEffect(() => {
    const leaving = new AbortController();
    const lines = bareLines(namedLines(items.filter(({ available }) => available)));
    if (lines.length === 0) return;
    api
      .call(
        quoteSubscription,
        { body: { items: lines, interval_months: 1 } },
        { signal: leaving.signal },
      )
      .then(
        ({ data }) => setDelivery(data.delivery),
        () => {},
      );
    return () => leaving.abort();
  }, [api, items]);

  return delivery;
}
