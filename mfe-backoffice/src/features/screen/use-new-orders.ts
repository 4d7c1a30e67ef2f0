import { countNewOrders } from '@afiya/contracts/backoffice/new-orders';
import { privateSlice, useHost, useSlice, type Host } from '@afiya/platform';
import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { pluralise } from '../../shared/formatting';
import { HOME, ORDERS } from '../../shared/layout/admin-sections';

export const POLL_MS = 20_000;

interface Watch {
  /** When this tab last opened a list of orders, by the shop's clock. */
  since?: string;
  count: number;
  /** When the last order that has been announced was placed. */
  announced?: string;
  askedAt: number;
}

/** In the store, since every screen mounts anew. */
const watch = privateSlice<Watch>('backoffice', 'new-orders', { count: 0, askedAt: 0 });

async function poll({ api, store, toast }: Host, signal: AbortSignal): Promise<void> {
  const { since, announced = '' } = store.read(watch);
  const { data } = await api.call(countNewOrders, { query: { since } }, { signal });
  if (signal.aborted) return;
  const latest = data.latest_at ?? '';
  const isNews = latest > announced;
  store.write(watch, {
    since: since ?? data.now,
    count: data.count,
    announced: isNews ? latest : announced,
    askedAt: Date.now(),
  });
  if (!isNews) return;
  toast.show({
    type: 'info',
    message: `${pluralise(data.count, 'new order')} to pack`,
    link: { label: 'See the orders', to: ORDERS },
  });
}

/** How many orders have come, and still wait, since this tab last opened Today or Orders. */
export function useNewOrderCount(): number {
  return useSlice(watch).count;
}

/** It goes on in a hidden tab, whose title then shows the count. */
export function useNewOrderWatch(): void {
  const host = useHost();
  const { pathname, key } = useLocation();

  useEffect(() => {
    if (pathname === HOME || pathname === ORDERS) host.store.write(watch, watch.initial);
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    async function round(): Promise<void> {
      // A lost connection leaves the count as it is.
      await poll(host, stop.signal).catch(() => undefined);
      if (!stop.signal.aborted) timer = setTimeout(round, POLL_MS);
    }
    timer = setTimeout(round, Math.max(0, host.store.read(watch).askedAt + POLL_MS - Date.now()));
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [host, pathname, key]);
}
