import { getSubscription, type Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { useHost } from '@afiya/platform';
import { useEffect } from 'react';
import { useRevalidator } from 'react-router';

const EVERY_MS = 2000;
const MAX_POLLS = 150;

const awaitedBy = ({ waiting_for, is_due }: Subscription): string =>
  waiting_for?.code ?? (is_due ? 'order' : '');

/** While a payment's outcome is unknown, asks for it, and reloads the page's data once it is in. */
export function usePaymentPolling(subscription: Subscription): void {
  const { api } = useHost();
  const { revalidate } = useRevalidator();
  const { id } = subscription;
  const code = awaitedBy(subscription);

  useEffect(() => {
    if (!['first_payment', 'payment', 'order'].includes(code)) return;
    let polls = 0;
    const timer = setInterval(async () => {
      if (++polls >= MAX_POLLS) clearInterval(timer);
      const answer = await api.call(getSubscription, { params: { id } }).catch(() => undefined);
      if (answer && awaitedBy(answer.data) !== code) await revalidate();
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [api, id, code, revalidate]);
}
