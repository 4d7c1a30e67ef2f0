import { LRUCache } from 'lru-cache';

export interface VariantLimits<Variant> {
  readonly maxSize: number;
  readonly maxPerKey: number;
  /** The size of one key's variants, in the unit of `maxSize`. */
  sizeOf(variants: readonly Variant[]): number;
}

/** A least-recently-used cache with several values under each key, of which the caller picks one. */
export interface VariantCache<Variant> {
  /** Newest first. Later changes to the cache leave the list as it is. */
  get(key: string): readonly Variant[];
  add(key: string, variant: Variant): void;
  clear(): void;
}

export function createVariantCache<Variant>({
  maxSize,
  maxPerKey,
  sizeOf,
}: VariantLimits<Variant>): VariantCache<Variant> {
  const cache = new LRUCache<string, readonly Variant[]>({
    maxSize,
    sizeCalculation: (variants) => sizeOf(variants),
  });
  const get = (key: string): readonly Variant[] => cache.get(key) ?? [];
  return {
    get,
    clear: () => cache.clear(),
    add: (key, variant) => void cache.set(key, [variant, ...get(key)].slice(0, maxPerKey)),
  };
}
