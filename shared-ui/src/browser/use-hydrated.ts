import { useSyncExternalStore } from 'react';

const never = () => () => undefined;

/** False on the server, and in the browser until the page is interactive. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
