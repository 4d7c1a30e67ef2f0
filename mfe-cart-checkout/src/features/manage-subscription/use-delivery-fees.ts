import { quoteSubscription, type Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';
import type { Quoted } from '../../entities/cart/delivery-quotes';
import { bareLines, namedLines } from '../../entities/subscription/line-editor';

/** What each way of delivery costs for these items today. A change can be made without it. */
export function useDeliveryFees(items: Subscription['items']): Quoted | undefined {
  const { api } = useHost();
  const [delivery, setDelivery] = useState<Quoted>();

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
        ({ data }) => setDelivery(data),
        () => {},
      );
    return () => leaving.abort();
  }, [api, items]);

  return delivery;
}
