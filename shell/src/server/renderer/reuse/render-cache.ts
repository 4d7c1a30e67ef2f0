import { LRUCache } from 'lru-cache';
import { createVariantCache } from '../../variant-cache';
import type { Rendering, SharedPart } from '../messages';
import { readsTheSame, type Inputs, type Reads } from './reads';

/** A selector keeps its component's props alive, so a rendering weighs about as much as its page's data. */
const MAX_RENDERINGS = 1500;
const MAX_PAGES = 300;
const MAX_PER_PAGE = 250;
const MAX_LOADS = 2000;
/** Code that reads the clock is at most this far behind. */
const MAX_AGE_MS = 60_000;
/** The shell keeps the markup. It stays here only for the requests that were already on their way. */
const RECENT_MARKUP = { max: 16, ttl: 2000 };

export interface KnownLoad {
  readonly reads: Reads;
  /** Stands for the loader's result. */
  readonly hash: string;
}

export interface KnownRendering {
  readonly reads: Reads;
  readonly rendering: Rendering;
}

/** What a renderer remembers of earlier requests, so that it need not run the same code again. */
export interface RenderCache {
  findLoad(key: string, inputs: Inputs): KnownLoad | undefined;
  addLoad(key: string, load: KnownLoad): void;
  /** Finds only one whose markup is among `held` or is still here, in which case it comes too. */
  findRendering(
    key: string,
    inputs: Inputs,
    held: readonly string[],
  ): (KnownRendering & { shared?: SharedPart }) | undefined;
  addRendering(key: string, known: KnownRendering, shared: SharedPart): void;
  /** For when a release is unloaded, since a remembered selector would keep all its code alive. */
  clear(): void;
}

export function createRenderCache(): RenderCache {
  const loads = createVariantCache<KnownLoad>({
    maxSize: MAX_LOADS,
    maxPerKey: 8,
    sizeOf: ({ length }) => length,
  });
  const renderings = createVariantCache<KnownRendering>({
    maxSize: MAX_RENDERINGS,
    maxPerKey: MAX_PER_PAGE,
    sizeOf: ({ length }) => Math.max(length, MAX_RENDERINGS / MAX_PAGES),
  });
  const recent = new LRUCache<string, SharedPart>(RECENT_MARKUP);
  const period = (): number => Math.floor(Date.now() / MAX_AGE_MS);

  return {
    findLoad: (key, inputs) => loads.get(key).find(({ reads }) => readsTheSame(reads, inputs)),
    addLoad: loads.add,
    clear: () => [loads, renderings, recent].forEach((cache) => cache.clear()),

    findRendering(key, inputs, held) {
      const known = renderings
        .get(`${period()} ${key}`)
        .find(({ reads }) => readsTheSame(reads, inputs));
      if (!known || held.includes(known.rendering.id)) return known;
      const shared = recent.get(known.rendering.id);
      return shared && { ...known, shared };
    },
    addRendering(key, known, shared) {
      renderings.add(`${period()} ${key}`, known);
      recent.set(known.rendering.id, shared);
    },
  };
}
