import type { Core } from '../../core/core';
import { REGISTRY_CHANGED } from './release-store';

/** Keeps what was read in memory until the registry changes. A failed reading is not kept. */
export function untilRegistryChanges<Value>(
  changes: Core['changes'],
  read: () => Promise<Value>,
): () => Promise<Value> {
  let current: Promise<Value> | undefined;
  const forget = (): void => void (current = undefined);
  changes.on(REGISTRY_CHANGED, forget);
  return () => {
    if (!current) (current = read()).catch(forget);
    return current;
  };
}
