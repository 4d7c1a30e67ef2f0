import type { Registry, Release } from '@afiya/contracts/releases/registry';
import { isInCanary } from './canary-share';
import type { ReleaseCache } from './release-cache';

/** One remote's part in a page. */
export interface Part {
  readonly remote: string;
  readonly release: Release;
  /** Its server code. Absent when no release of the remote could be loaded. */
  readonly code?: string;
  readonly isPreview?: boolean;
  /** The release that should have served, but does not load. */
  readonly insteadOf?: Release;
}

export interface ReleaseSelection {
  /**
   * A function, because the first call sets a cookie. It is called only while there is a canary.
   */
  browserId(): string;
  readonly previews: readonly Release[];
}

export interface Composer {
  /** Called with every reading of the registry, changed or not. */
  update(registry: Registry): void;
  /** Whether there has been a registry, and each live release has had its chance to load. */
  readonly isReady: boolean;
  /** The remotes of which no release has loaded, each with the cause. */
  readonly unloaded: readonly { release: Release; cause: string }[];
  /** The live and canary releases. */
  readonly serving: readonly Release[];
  /** The last release of each remote that was live and did load. */
  readonly live: readonly Part[];
  /** One release for each remote, chosen at one instant, so that a page never mixes two registries. */
  compose(selection: ReleaseSelection): Promise<readonly Part[]>;
}

export function createComposer(cache: ReleaseCache): Composer {
  let registry: Registry = { remotes: [] };
  let serving: Release[] = [];
  let isReady = false;
  const lastGood = new Map<string, Part>();

  async function livePart(remote: string, release: Release): Promise<Part> {
    // The page after a promotion shows it. Only a release that is slow to load lets the earlier one serve.
    const code = await cache.awaitBriefly(release);
    const earlier = lastGood.get(remote);
    if (!code) return earlier ?? { remote, release };
    const part = { remote, release, code };
    if (serving.includes(release)) lastGood.set(remote, part);
    return part;
  }

  async function chosenPart(
    { remote, live, canary }: Registry['remotes'][number],
    selection: ReleaseSelection,
  ): Promise<Part> {
    if (!canary || !isInCanary(selection.browserId(), canary.release, canary.percent)) {
      return livePart(remote, live);
    }
    const [code, otherwise] = await Promise.all([
      cache.awaitBriefly(canary),
      livePart(remote, live),
    ]);
    return code ? { remote, release: canary, code } : { ...otherwise, insteadOf: canary };
  }

  async function previewPart(release: Release): Promise<Part> {
    const { remote } = release.description;
    return { remote, release, code: await cache.awaitBriefly(release), isPreview: true };
  }

  return {
    get isReady() {
      return isReady;
    },
    get unloaded() {
      return registry.remotes
        .filter(({ remote, live }) => !lastGood.has(remote) && !cache.peek(live))
        .map(({ live }) => ({
          release: live,
          cause: cache.failureOf(live) ?? 'It is still loading',
        }));
    },
    get live() {
      return [...lastGood.values()];
    },
    get serving() {
      return serving;
    },

    update(next) {
      const before = new Set(serving.map(({ release }) => release));
      registry = next;
      serving = next.remotes.flatMap(({ live, canary }) => (canary ? [live, canary] : [live]));
      for (const { release } of serving) before.delete(release);
      for (const remote of lastGood.keys()) {
        if (!next.remotes.some((entry) => entry.remote === remote)) lastGood.delete(remote);
      }
      // Looking a release up starts loading it, or retries a failed load, before any shopper needs
      // it.
      for (const release of serving) cache.peek(release);
      cache.sweep(({ release }) => before.has(release));
      void Promise.all(next.remotes.map(({ remote, live }) => livePart(remote, live))).then(() => {
        isReady = true;
      });
    },

    compose(selection) {
      const previewed = new Set(selection.previews.map(({ description }) => description.remote));
      return Promise.all([
        ...registry.remotes
          .filter(({ remote }) => !previewed.has(remote))
          .map((entry) => chosenPart(entry, selection)),
        ...selection.previews.map(previewPart),
      ]);
    },
  };
}
