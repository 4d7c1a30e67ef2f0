import type { ReleaseFill, ReleaseRoute } from '@afiya/contracts/releases/description';

/** One remote, as a page and its tab know it. */
export interface PageRemote {
  readonly remote: string;
  readonly release: string;
  readonly entry: { readonly url: string; readonly integrity?: string };
  readonly routes: readonly ReleaseRoute[];
  readonly fills: readonly ReleaseFill[];
}

/** The releases that render a page. The tab hydrates with them and stays on them. */
export type Snapshot = readonly PageRemote[];

const isForStaffAlone = ({ routes, fills }: PageRemote): boolean =>
  fills.length === 0 && routes.every(({ access }) => access === 'staff');

const showsNoFills = ({ routes }: PageRemote): boolean =>
  routes.every(({ layout, slots }) => layout === 'none' && slots.length === 0);

/**
 * The releases that a page of `owner` sends to its tab. A staff-only remote is kept apart from the
 * shop, so shoppers download none of it. Moving between the two is then a full page load, which
 * also removes any third-party tag.
 */
export function snapshotForTab(snapshot: Snapshot, owner: string | undefined): Snapshot {
  const own = snapshot.find(({ remote }) => remote === owner);
  if (own && isForStaffAlone(own) && showsNoFills(own)) return [own];
  return snapshot.filter((each) => each === own || !isForStaffAlone(each));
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
