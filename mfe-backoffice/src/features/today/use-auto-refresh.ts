import { getToday, type Today } from '@afiya/contracts/backoffice/today';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';

const EVERY_MS = 30_000;

/**
 * Keeps a screen that stays open all day up to date. A lost connection leaves the last answer up.
 * A change in `newOrders` refreshes it at once, so that it shows what has just been announced.
 */
export function useAutoRefresh(loaded: Today, newOrders: number): Today {
  const { api } = useHost();
  const [polled, setPolled] = useState<{ since: Today; today: Today }>();

  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    const poll = (): void => {
      // Do not move rows while a dialog is open over them.
      if (document.hidden || document.querySelector('dialog[open]')) return;
      api.call(getToday, {}, { signal }).then(
        (today) => setPolled({ since: loaded, today }),
        () => undefined,
      );
    };
    if (newOrders > 0) poll();
    const timer = setInterval(poll, EVERY_MS);
    document.addEventListener('visibilitychange', poll, { signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [api, loaded, newOrders]);

  return polled?.since === loaded ? polled.today : loaded;
}
