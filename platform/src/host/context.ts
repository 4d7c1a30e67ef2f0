import { createContext, useContext } from 'react';
import type { Host } from './host';
import type { Platform } from './platform';

export const PlatformContext = createContext<Platform | null>(null);

/** Whose code is rendering: the shell sets it around each page, and a slot around each fill. */
export const OwnerContext = createContext('shell');
OwnerContext.displayName = 'Owner';

export function usePlatform(): Platform {
  const platform = useContext(PlatformContext);
  if (!platform) throw new Error('This component must render inside the shell or a test host');
  return platform;
}

export function useHost(): Host {
  return usePlatform().hostFor(useContext(OwnerContext));
}
