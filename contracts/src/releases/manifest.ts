import type { FrameDefinition, SlotDefinition } from '../common/channels';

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
  /** The frame that the page renders with `<Frame>`. It decides the layout and the access. */
  readonly frame?: FrameDefinition;
  /** The slots on the page, so that a navigation fetches their fills together with it. */
  readonly slots?: readonly SlotDefinition[];
}

export interface ManifestFill {
  readonly slot: SlotDefinition;
  /** Exports `Fill`. */
  readonly module: string;
  /** Lower comes first among a slot's fills. The default is 0. */
  readonly order?: number;
  /** Fills that name the same chunk travel in one file, which is smaller if a page shows them all. */
  readonly chunk?: string;
}

/** What a `<Form>` of one of the remote's pages or fills posts to. Only the server runs it. */
export interface ManifestAction {
  readonly name: string;
  /** Exports `action`. */
  readonly module: string;
  /** Who may post to it, from whichever page. The default is `public`. */
  readonly access?: RouteAccess;
}

/** A path outside `/api` that the API answers, such as `/robots.txt`. Both may hold `:name`. */
export interface Forward {
  readonly path: string;
  readonly to: string;
}

/** A cookie that the remote's scripts read. The shell clears it when a session ends. */
export interface ManifestCookie {
  readonly name: string;
  /** How long it lasts when the shell sets it. */
  readonly days: number;
  /** The shell restarts its lifetime on each full page load. */
  readonly renewed?: boolean;
  /**
   * Any page's query parameter of the same name is saved in it, trimmed, and taken out of the URL by
   * a redirect. The cookie that `flag` names is then `1`, until the remote has said so and removed it.
   */
  readonly fromLink?: {
    readonly maxLength: number;
    readonly upperCase?: boolean;
    readonly flag?: string;
  };
}

/** All that a remote says of itself. The build derives its federation config and release from it. */
export interface Manifest {
  readonly remote: string;
  readonly routes: readonly ManifestRoute[];
  readonly fills: readonly ManifestFill[];
  readonly actions?: readonly ManifestAction[];
  /** Exports `preload`, which the server runs for every page to fill the remote's slices. */
  readonly preload?: string;
  readonly forwards?: readonly Forward[];
  readonly cookies?: readonly ManifestCookie[];
  /** Keys of `localStorage` and `sessionStorage` to remove when a session has ended with no tab open. */
  readonly personalStorage?: readonly string[];
  /** The shop's optional features that its pages can serve, such as `fees-by-emirate`. */
  readonly supports?: readonly string[];
}
