import { getToday, type Today } from '@afiya/contracts/backoffice/today';
import { useHost } from '@afiya/platform';
import { useEffect, useState } from 'react';

const EVERY_MS = 30_000;

/** Keeps a screen that stays open all day up to date. A lost connection leaves the last answer up. */
export function useAutoRefresh(loaded: Today): Today {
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
    const timer = setInterval(poll, EVERY_MS);
    document.addEventListener('visibilitychange', poll, { signal });
    return () => {
      clearInterval(timer);
      stop.abort();
    };
  }, [api, loaded]);

  return polled?.since === loaded ? polled.today : loaded;
}
