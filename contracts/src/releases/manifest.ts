import type { SlotDefinition } from '../common/channels';

export type Layout = 'default' | 'checkout' | 'none';
export type RouteAccess = 'public' | 'customer' | 'staff';

/** Modules are named by their path under the remote's `src`, such as `./pages/home/page`. */
export interface ManifestRoute {
  readonly id: string;
  /** A React Router path, such as `/product/:product`. */
  readonly path: string;
  /** Exports `Page`, and optionally `shouldReload`. */
  readonly page: string;
  /** Exports `loader`. It is apart from the page because a first load never runs it in the browser. */
  readonly loader?: string;
  readonly layout?: Layout;
  readonly access?: RouteAccess;
  /** The slots on the page, so that a navigation fetches their fills together with it. */
  readonly slots?: readonly SlotDefinition[];
}

export interface ManifestFill {
  readonly slot: SlotDefinition;
  /** Exports `Fill`. */
  readonly module: string;
  /** Lower comes first among a slot's fills. The default is 0. */
  readonly order?: number;
}

/** A path outside `/api` that the API answers, such as `/robots.txt`. Both may hold `:name`. */
export interface Forward {
  readonly path: string;
  readonly to: string;
}

/** All that a remote says of itself. The build derives its federation config and release from it. */
export interface Manifest {
  readonly remote: string;
  readonly routes: readonly ManifestRoute[];
  readonly fills: readonly ManifestFill[];
  /** Exports `preload`, which the server runs for every page to fill the remote's slices. */
  readonly preload?: string;
  readonly forwards?: readonly Forward[];
}
