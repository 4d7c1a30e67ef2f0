import type { Order } from '@afiya/contracts/cart-checkout/order';
import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, useHost, type ToastOptions } from '@afiya/platform';
import { useState } from 'react';
import { useRevalidator } from 'react-router';
import { messageOf } from '../../entities/cart/cart-queue';
import { relativeIfOwn } from '../../entities/payment/provider-redirect';
import { toastOf, type Answer, type Wording } from './change-outcomes';

export interface Change {
  isBusy: boolean;
  failure: string | undefined;
  /** Makes the call, then follows it to the provider or says what came of it. */
  run(call: () => Promise<Answer>, wording: Wording): Promise<void>;
}

/** `shown` is the subscription as the page has it, which may be out of date. */
export function useSubscriptionChange(shown: Subscription, onDone?: () => void): Change {
  const host = useHost();
  const { revalidate } = useRevalidator();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  const isNew = ({ reference_number, status }: Order): boolean =>
    status !== 'cancelled' &&
    !shown.orders.some((known) => known.reference_number === reference_number);
  const outcomeOf = (answer: Answer, wording: Wording): ToastOptions =>
    toastOf({ ...answer, newOrder: answer.data.orders.find(isNew) }, wording);

  return {
    isBusy,
    failure,
    async run(call, wording) {
      if (isBusy) return;
      setBusy(true);
      setFailure(undefined);
      try {
        const answer = await call();
        if (answer.redirect_url) return location.assign(relativeIfOwn(host, answer.redirect_url));
        await revalidate();
        onDone?.();
        host.toast.show(outcomeOf(answer, wording));
      } catch (error) {
        const detail = isRefusal(error) ? Object.values(error.errors)[0]?.[0] : undefined;
        setFailure(detail ?? messageOf(error));
        // A refusal may mean that the page is out of date.
        if (isRefusal(error)) await revalidate();
      }
      setBusy(false);
    },
  };
}
