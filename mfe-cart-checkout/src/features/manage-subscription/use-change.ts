import type { Subscription } from '@afiya/contracts/cart-checkout/subscription';
import { isRefusal, useHost } from '@afiya/platform';
import { useState } from 'react';
import { useRevalidator } from 'react-router';
import { messageOf } from '../../cart-state/queue';
import { nearby } from '../../checkout-parts/provider-trip';

type Answer = { data: Subscription; redirect_url?: string };

export interface Change {
  isBusy: boolean;
  failure: string | undefined;
  /** Makes the call, then follows it to the provider or says that it is done. */
  run(call: () => Promise<Answer>, said: string | ((after: Subscription) => string)): Promise<void>;
}

export function useChange(onDone?: () => void): Change {
  const host = useHost();
  const { revalidate } = useRevalidator();
  const [isBusy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  return {
    isBusy,
    failure,
    async run(call, said) {
      if (isBusy) return;
      setBusy(true);
      setFailure(undefined);
      try {
        const { data, redirect_url } = await call();
        if (redirect_url) return location.assign(nearby(host, redirect_url));
        await revalidate();
        onDone?.();
        host.toast.show({
          message: typeof said === 'string' ? said : said(data),
          type: data.waiting_for ? 'info' : 'success',
        });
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
