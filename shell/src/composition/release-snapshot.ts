import type { ReleaseFill, ReleaseRoute } from '@afiya/contracts/releases/description';

export interface Script {
  readonly url: string;
  readonly integrity?: string;
}

/** One remote, as a page and its tab know it. */
export interface PageRemote {
  readonly remote: string;
  readonly release: string;
  readonly entry: Script;
  /** Set if the page is not in English, and the remote has its language. */
  readonly messages?: Script;
  /** Its entry needs the shell's federation runtime. */
  readonly needsRuntime?: true;
  readonly routes: readonly ReleaseRoute[];
  readonly fills: readonly ReleaseFill[];
}

/** The releases that render a page. The tab hydrates with them and stays on them. */
export type Snapshot = readonly PageRemote[];

export const translatedIn = (snapshot: Snapshot): string[] =>
  snapshot.filter(({ messages }) => messages).map(({ remote }) => remote);
export const isStaffScreen = ({ access, layout }: ReleaseRoute): boolean =>
  access === 'staff' && layout === 'none';

const isForStaffAlone = ({ routes }: PageRemote): boolean =>
  routes.length > 0 && routes.every(({ access }) => access === 'staff');

/**
 * What the page of a route sends to its tab. Staff screens are kept apart from the shop, so shoppers
 * download nothing of them. Moving between the two is then a full page load, which also removes any
 * third-party tag.
 */
export function snapshotForTab(
  snapshot: Snapshot,
  route: (ReleaseRoute & { readonly remote: string }) | undefined,
): Snapshot {
  if (route && isStaffScreen(route))
    return snapshot.map((each) => ({ ...each, routes: each.routes.filter(isStaffScreen) }));

  const hidden = snapshot.filter((each) => each.remote !== route?.remote && isForStaffAlone(each));
  const isShown = ({ slot }: ReleaseFill): boolean =>
    !hidden.some(({ remote }) => slot.startsWith(`${remote}.`));
  return snapshot
    .map((each) => ({
      ...each,
      routes: hidden.includes(each) ? [] : each.routes.filter((one) => !isStaffScreen(one)),
      fills: each.fills.filter(isShown),
    }))
    .filter(({ routes, fills }) => routes.length + fills.length > 0);
}

export interface ModuleRef {
  readonly remote: string;
  readonly module: string;
}

/** The exposed modules of a snapshot's releases. */
export interface Modules {
  load(ref: ModuleRef): Promise<object>;
  /** The module, if it is here already. */
  peek(ref: ModuleRef): object | undefined;
}

export interface PlacedFill extends ModuleRef {
  readonly id: string;
}

/** A slot's fills in the order they show: by `order`, then by their remotes' names. */
export function fillsIn(snapshot: Snapshot, slot: string): PlacedFill[] {
  const placed = [];
  for (const { remote, fills } of snapshot) {
    for (const fill of fills) {
      if (fill.slot === slot) placed.push({ remote, module: fill.module, order: fill.order });
    }
  }
  return placed
    .sort((a, b) => a.order - b.order || (a.remote < b.remote ? -1 : Number(a.remote > b.remote)))
    .map(({ remote, module }) => ({ id: `${slot} ${remote} ${module}`, remote, module }));
}
